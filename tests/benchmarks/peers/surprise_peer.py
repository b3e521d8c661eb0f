"""Usage: surprise_peer.py TRAIN.csv TEST.csv RUNS SETTING=VALUE...

Prints the median milliseconds that training takes, and the test RMSE.
The setting `model` names one of Surprise's classes, which gets the others.
"""
import csv
import statistics
import sys
import time

import surprise


def rows_of(path):
    with open(path, newline="") as file:
        rows = list(csv.reader(file))[1:]
    return [(player, item, float(rating)) for player, item, rating in rows]


def main(train_path, test_path, runs, *pairs):
    settings = dict(pair.split("=") for pair in pairs)
    model_class = getattr(surprise, settings.pop("model"))
    numbers = {key: float(text) if "." in text else int(text)
               for key, text in settings.items()}
    ratings = [row[2] for row in rows_of(train_path)]
    reader = surprise.Reader(sep=",", skip_lines=1,
                             rating_scale=(min(ratings), max(ratings)))
    data = surprise.Dataset.load_from_file(train_path, reader)
    training = data.build_full_trainset()
    seconds = []
    for _ in range(int(runs)):
        model = model_class(random_state=1, **numbers)
        start = time.perf_counter()
        model.fit(training)
        seconds.append(time.perf_counter() - start)
    guesses = model.test(rows_of(test_path))
    print(1000 * statistics.median(seconds),
          surprise.accuracy.rmse(guesses, verbose=False))


if __name__ == "__main__":
    main(*sys.argv[1:])
