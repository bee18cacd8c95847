"""Trains the network on drawn cells, and writes its weights."""

import argparse
import time
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from game.model.assets import ASSETS
from game.photo.network import CELL_HEIGHT, CELL_WIDTH, LANES, LAYERS, SYMBOLS, TURNS, WEIGHTS
from training.cells import MARGIN, Example, example
from training.fonts import HANDWRITTEN, PRINTED, families

SEED = 1
BATCH = 64


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("fonts", type=Path, help="holds each font package, unpacked by its name")
    parser.add_argument("--cells", type=int, default=56_000)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    random = Random(SEED)
    printed = [*families(options.fonts, PRINTED), sorted(ASSETS.glob("fonts/*.ttf"))]
    written = families(options.fonts, HANDWRITTEN)
    examples = [example(random, printed, written) for _ in range(options.cells)]
    save(train(examples, options.rounds, random), options.output)


def new_network() -> Any:
    parts, channels = [], 1
    for layer in LAYERS:
        parts.append(nn.Conv2d(channels, *layer))
        channels = layer.channels
        if layer is not LAYERS[-1]:
            parts += [nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
    return nn.Sequential(*parts).to(memory_format=torch.channels_last)


def train(examples: list[Example], rounds: int, random: Random) -> Any:
    network, batches = new_network(), len(examples) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 3e-3, total_steps=rounds * batches, pct_start=0.1
    )
    for number in range(1, rounds + 1):
        random.shuffle(examples)
        total = 0.0
        for start in range(0, batches * BATCH, BATCH):
            batch = examples[start : start + BATCH]
            with torch.autocast("cpu", torch.bfloat16):
                scores = network(varied(batch, random))
            loss = loss_of(scores[:, :, 0].float(), batch)
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 5)
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(
            f"Round {number}: loss {total / batches:.3f}, {time.process_time():.0f} s", flush=True
        )
    return network.eval()


def varied(batch: list[Example], random: Random) -> Any:
    """Shifted, dimmed, and now and then light on dark."""
    cells = []
    for each in batch:
        top, left = random.randint(0, 2 * MARGIN), random.randint(0, 2 * MARGIN)
        gain = random.uniform(0.75, 1.15) * random.choice((1, 1, 1, -1))
        cells.append(each.pixels[top : top + CELL_HEIGHT, left : left + CELL_WIDTH] * gain)
    return torch.from_numpy(np.array(cells, np.float32))[:, None]


def loss_of(scores: Any, batch: list[Example]) -> Any:
    """`scores` are by cell, channel and place. A cell on its side need not be read."""
    texts = [lane for each in batch for lane in each.lanes]
    turns = torch.tensor([each.turn for each in batch])
    is_filled = torch.tensor([any(each.lanes) for each in batch])
    is_handwritten = torch.tensor([float(each.is_handwritten) for each in batch])
    lanes = scores[:, : -TURNS - 1].reshape(len(texts), len(SYMBOLS), -1).permute(2, 0, 1)
    reading = functional.ctc_loss(
        lanes.log_softmax(2),
        torch.tensor([SYMBOLS.index(symbol) for text in texts for symbol in text]),
        [len(lanes)] * len(texts),
        [len(text) for text in texts],
        reduction="none",
    )
    whole = scores[:, -TURNS - 1 :].mean(2)
    turning = functional.cross_entropy(whole[:, :TURNS], turns, reduction="none")
    hand = functional.binary_cross_entropy_with_logits(whole[:, TURNS], is_handwritten)
    is_read = (turns == 0) | ~is_filled
    return (reading.view(-1, LANES).sum(1) * is_read + turning * is_filled).mean() + hand


def save(network: Any, path: Path) -> None:
    """Each batch norm is folded into the convolution before it."""
    arrays = {}
    for index in range(len(LAYERS)):
        convolution, *rest = network[3 * index : 3 * index + 2]
        if rest:
            convolution = nn.utils.fuse_conv_bn_eval(convolution, rest[0])
        arrays[f"weights{index}"] = convolution.weight.detach().permute(2, 3, 1, 0).half().numpy()
        arrays[f"bias{index}"] = convolution.bias.detach().numpy()
    np.savez_compressed(path, **arrays)


if __name__ == "__main__":
    main()
