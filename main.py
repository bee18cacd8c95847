"""Start Cuadrados from a checkout: the same program as the `cuadrados` command."""

import sys

from game.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
