"""Fine-tunes a small language model on an exam's positions in Blackjack, with TRL."""

import argparse
import os
import re
from typing import Any

# TRL reports each run to Hugging Face unless this is set before it is imported.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

from datasets.arrow_dataset import Dataset
from trl.trainer.grpo_config import GRPOConfig
from trl.trainer.grpo_trainer import GRPOTrainer
from trl.trainer.sft_config import SFTConfig
from trl.trainer.sft_trainer import SFTTrainer

import qipai

# It is a seventh as long as the default prompt, and so trains that much faster. The exam must be given the same.
TEMPLATE = "Play Blackjack. Answer with your move alone.\n---\n{{position}}"
TRAINING_SEED = 2
EXAM_SEED = 1
EXAM_POSITIONS = 600


def cards(row: dict[str, Any]) -> tuple[str, ...]:
    """The dealer's rank, and then the player's in order."""
    dealer, *hand = re.findall(r"\b([2-9TJQKA])[shcd]\b", row["prompt"][-1]["content"])
    return dealer, *sorted(hand)


def training_rows(count: int) -> list[dict[str, Any]]:
    """Blackjack has few positions, so any with the ranks of one in the exam is left out, whatever its suits."""
    examined = {
        cards(row)
        for row in qipai.exam_positions("blackjack", EXAM_POSITIONS, seed=EXAM_SEED, template=TEMPLATE)
    }
    rows = qipai.exam_positions("blackjack", count, seed=TRAINING_SEED, template=TEMPLATE)
    return [row for row in rows if cards(row) not in examined]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "method", choices=["sft", "grpo"], help="imitate the best move, or learn from the reward"
    )
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="a name or a folder")
    parser.add_argument("--positions", type=int, default=2000, help="how many to draw")
    parser.add_argument("--out", default="runs/blackjack-model")
    args = parser.parse_args()
    dataset = Dataset.from_list(training_rows(args.positions))
    print(f"Training on {len(dataset)} positions")
    shared: dict[str, Any] = {
        "output_dir": args.out,
        "num_train_epochs": 1,
        "per_device_train_batch_size": 16,
        "save_strategy": "no",
        # Most CPUs are slow at half precision, and so small a model needs no tricks to fit.
        "bf16": False,
        "model_init_kwargs": {"dtype": "float32"},
        "gradient_checkpointing": False,
    }
    trainer: SFTTrainer | GRPOTrainer
    if args.method == "sft":
        imitation = SFTConfig(learning_rate=2e-4, warmup_steps=10, **shared)
        trainer = SFTTrainer(args.model, imitation, train_dataset=dataset)
    else:
        groups = GRPOConfig(learning_rate=1e-5, num_generations=8, max_completion_length=8, **shared)
        reward: Any = qipai.exam_reward
        trainer = GRPOTrainer(args.model, reward, groups, train_dataset=dataset)
    trainer.train()
    trainer.save_model()


if __name__ == "__main__":
    main()
