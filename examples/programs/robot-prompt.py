k, rows, cols = map(int, input("Enter k, rows and cols: ").split())
reached, stack = set(), [(0, 0)]
while stack:
    r, c = stack.pop()
    if r < rows and c < cols and (r, c) not in reached and sum(map(int, f"{r}{c}")) <= k:
        reached.add((r, c))
        stack += [(r + 1, c), (r, c + 1)]
print(len(reached))
