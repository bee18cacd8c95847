"""The openly licensed fonts that the network learns from, by Debian package."""

from pathlib import Path

# Each pattern takes a package's text faces, and leaves its symbols and ornaments.
PRINTED = {
    "fonts-cabin": "Cabin-*.otf",
    "fonts-comic-neue": "ComicNeue-*.otf",
    "fonts-crosextra-caladea": "Caladea-*.ttf",
    "fonts-crosextra-carlito": "Carlito-*.ttf",
    "fonts-dejavu-core": "DejaVu*.ttf",
    "fonts-dosis": "Dosis-[BMS]*.otf",
    "fonts-firacode": "FiraCode-*.ttf",
    "fonts-freefont-ttf": "FreeS*.ttf",
    "fonts-inter": "Inter-[BMRS]*.otf",
    "fonts-jura": "Jura-[BMS]*.otf",
    "fonts-lato": "Lato-[BLMRS]*.ttf",
    "fonts-league-spartan": "LeagueSpartan-[BLMRS]*.otf",
    "fonts-liberation": "Liberation*.ttf",
    "fonts-linuxlibertine": "Lin*_R*.otf",
    "fonts-lmodern": "lm*10-[rb]*[rd].otf",
    "fonts-oldstandard": "OldStandard-[BR]*.ttf",
    "fonts-open-sans": "OpenSans-*.ttf",
    "fonts-oxygen": "Oxygen*.ttf",
    "fonts-paratype": "PT*5F.ttf",
    "fonts-play": "Play-*.ttf",
    "fonts-quicksand": "Quicksand-*.ttf",
    "fonts-roboto-unhinted": "Roboto*-[BLMR]*.ttf",
    "fonts-sil-andika": "Andika-*.ttf",
    "fonts-sil-charis": "CharisSIL-*.ttf",
    "fonts-urw-base35": "[CNPU]*.otf",
    "fonts-vollkorn": "Vollkorn-[MRS]*.ttf",
}
HANDWRITTEN = {
    "fonts-breip": "Breip.ttf",
    "fonts-bwht": "BecauseWe*.otf",
    "fonts-dkg-handwriting": "dkg*.ttf",
    "fonts-humor-sans": "Humor-Sans.ttf",
    "fonts-kristi": "Kristi.ttf",
    "fonts-rufscript": "Rufscript*.ttf",
    "fonts-sjfonts": "[DS]*.ttf",
}


def families(folder: Path, packages: dict[str, str]) -> list[list[Path]]:
    """Each package's fonts, from the folder of its name into which it was unpacked."""
    found = {name: sorted((folder / name).rglob(files)) for name, files in packages.items()}
    if missing := [name for name, paths in found.items() if not paths]:
        raise SystemExit(f"Unpack these packages into {folder} first: {' '.join(missing)}")
    return list(found.values())
