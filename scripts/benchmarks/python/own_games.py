"""Ten games as a teacher would script them: a function for the moves, and a memoised mex.

`python3 own_games.py NAME` prints the answer and the seconds of CPU time that it took.
"""
import sys
import threading
import time
from functools import cache


def solver(moves):
    @cache
    def grundy(position):
        seen = {grundy(option) for option in moves(position)}
        value = 0
        while value in seen:
            value += 1
        return value

    return grundy


def row(moves, count):
    grundy = solver(moves)
    return sum(grundy(n) for n in range(count))


def split_row(count):
    values = []
    for n in range(count):
        seen = {values[a] ^ values[n - k - a] for k in range(1, n + 1, 3) for a in range(n - k + 1)}
        values.append(next(value for value in range(len(seen) + 1) if value not in seen))
    return sum(values)


def share(boxes):
    return [(x, box - x) for box in boxes for x in range(1, box // 2 + 1)]


def staircase(steps):
    for i, coins in enumerate(steps):
        for k in range(1, coins + 1):
            after = list(steps)
            after[i] -= k
            if i > 0:
                after[i - 1] += k
            yield tuple(after)


def moore(heaps):
    for i, a in enumerate(heaps):
        for x in range(a):
            yield tuple(sorted(heaps[:i] + (x,) + heaps[i + 1 :]))
            for j in range(i + 1, len(heaps)):
                for y in range(heaps[j]):
                    yield tuple(sorted(heaps[:i] + (x,) + heaps[i + 1 : j] + (y,) + heaps[j + 1 :]))


def jumps(strip):
    for i, square in enumerate(strip):
        if square == "o":
            for j in range(i + 1, len(strip)):
                if strip[j] == ".":
                    yield strip[:i] + "." + strip[i + 1 : j] + "o" + strip[j + 1 :]


def bishops(rows, columns):
    def moves(placed):
        for r in range(rows):
            for c in range(columns):
                if all(abs(r - s) != abs(c - d) for s, d in placed):
                    yield placed | {(r, c)}

    return solver(moves)(frozenset())


GAMES = {
    "half": lambda: row(lambda n: (n - k for k in range(1, n // 2 + 1)), 6000),
    "divisor": lambda: row(lambda n: (n - d for d in range(1, n + 1) if n % d == 0), 8000),
    "halve": lambda: row(lambda n: (n - 1, n // 2) if n > 0 else (), 1000000),
    "split": lambda: split_row(500),
    "last": lambda: solver(lambda p: ((p[0] - k, k) for k in range(1, min(p) + 1)))((600, 599)),
    "share": lambda: solver(share)((400, 401)),
    "staircase": lambda: solver(staircase)((7, 7, 7, 7, 7)),
    "moore": lambda: solver(moore)((13, 15, 17, 19)),
    "jumps": lambda: solver(jumps)("ooooooooo........."),
    "bishops": lambda: bishops(5, 5),
}


def main():
    start = time.process_time()
    answer = GAMES[sys.argv[1]]()
    print(answer, time.process_time() - start)


sys.setrecursionlimit(100_000)
threading.stack_size(256 << 20)
threading.Thread(target=main).start()
