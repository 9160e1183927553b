def digit_sum(number: int) -> int:
    return sum(int(digit) for digit in str(number))


def moving_count(m: int, n: int, k: int) -> int:
    return sum(digit_sum(r) + digit_sum(c) <= k for r in range(m) for c in range(n))
