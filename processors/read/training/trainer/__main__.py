"""Retrains the reader's model, and writes it into internal/model."""

import argparse
import gc
import logging
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from .calibrate import calibrate_heads, calibrate_pairs
from .encoder import Encoder
from .export import write_expected, write_weights
from .fit import Lessons, fit, survey
from .gather import gather, is_for_teacher
from .heads import HEADS
from .integers import LOGIT, Model
from .labelled import Dataset
from .pieces import Vocabulary
from .student import Student, basis_of
from .teacher import fit_teacher
from .vary import MAX_PIECES, Varier
from .vocabulary import pretrain

MODEL = Path(__file__).parents[2] / "internal" / "model"
MIMICKED = 96  # directions of the teacher's vector
SEED = 1
RESUMED_RATE = 0.2


def teach(encoder: Encoder, train: Dataset, calibration: Dataset) -> Lessons:
    read = torch.tensor([is_for_teacher(example) for example in train.examples])
    examples = list(filter(is_for_teacher, train.examples))
    vectors = encoder.text_vectors([example.text for example in examples])
    teacher = fit_teacher(vectors, torch.tensor([example.target for example in examples], dtype=torch.float))

    def logits(of: Tensor) -> Tensor:
        return torch.cat([teacher(batch.float()) for batch in of.split(4096)])

    logging.info("The teacher:")
    written = [example for example in calibration.examples if not example.public]
    scores = logits(encoder.text_vectors([example.text for example in written])) * LOGIT.per_one + LOGIT.zero
    thresholds = calibrate_heads(scores.round(), written)
    torch.save((teacher.state_dict(), thresholds), encoder.cache / "teacher.pt")

    means = vectors[:, :384].float()
    means -= means.mean(0)
    directions = torch.linalg.eigh(means.T @ means)[1][:, -MIMICKED:]
    askable = torch.tensor([[head.side == example.side for head in HEADS] for example in examples])
    # The extra place is that of a joined text, whose source is -1.
    places = functional.pad(torch.where(read, read.cumsum(0) - 1, -1), (0, 1), value=-1)
    return Lessons(places, logits(vectors).sigmoid(), means @ directions, askable)


def publish(model: Model, vocabulary: Vocabulary, calibration: Dataset, folder: Path) -> None:
    def split(text: str) -> list[int]:
        return vocabulary.split(text)[:MAX_PIECES] or [0]

    logging.info("The student:")
    examples, pairs = calibration.examples, calibration.pairs
    thresholds = calibrate_heads(model.scores([split(example.text) for example in examples]), examples)
    pair_scores = torch.tensor([model.compare(split(pair.earlier), split(pair.later)) for pair in pairs])
    thresholds.append(calibrate_pairs(pair_scores, torch.tensor([pair.same for pair in pairs])))
    write_weights(folder / "weights.bin", model, vocabulary, thresholds)
    write_expected(folder / "testdata" / "expected.jsonl", model, vocabulary, calibration)


def main() -> None:
    parser = argparse.ArgumentParser(prog="trainer", description=__doc__)
    parser.add_argument("corpora", type=Path, help="folder of public corpora")
    parser.add_argument("--cache", type=Path, default=Path(".cache"), help="folder for the teacher's readings")
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--resume", action="store_true", help="go on from the student in the cache, at a low rate")
    arguments = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s", datefmt="%X")
    logging.getLogger().handlers[0].addFilter(lambda record: record.name == "root" or record.levelno > logging.INFO)
    torch.set_flush_denormal(True)  # tiny gradients would slow every epoch more than the last
    torch.manual_seed(SEED)

    try:
        train, calibration = gather(arguments.corpora)
    except (ValueError, OSError) as fault:
        parser.exit(2, f"trainer: {fault}\n")
    gc.freeze()  # the collector would walk every example, again and again
    logging.info("%d examples and %d pairs", len(train.examples), len(train.pairs))
    encoder = Encoder(arguments.cache)
    pretrained = pretrain(encoder)
    vocabulary = pretrained.vocabulary
    lessons = teach(encoder, train, calibration)
    student = Student(basis_of(pretrained.vectors), pretrained.parts, MIMICKED)
    varier = Varier(train, vocabulary, SEED + arguments.resume)
    if arguments.resume:
        student.load_state_dict(torch.load(arguments.cache / "student.pt"))
        survey(student, varier, lessons)
    fit(student, varier, lessons, arguments.epochs, RESUMED_RATE if arguments.resume else 1)
    torch.save(student.state_dict(), arguments.cache / "student.pt")
    publish(Model(student), vocabulary, calibration, MODEL)


if __name__ == "__main__":
    main()
