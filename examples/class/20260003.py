def digit_sum(number: int) -> int:
    return sum(int(digit) for digit in str(number))


def moving_count(m: int, n: int, k: int) -> int:
    reached, stack = set(), [(0, 0)]
    while stack:
        r, c = stack.pop()
        if r < m and c < n and (r, c) not in reached and digit_sum(r) + digit_sum(c) < k:
            reached.add((r, c))
            stack += [(r + 1, c), (r, c + 1)]
    return len(reached)
