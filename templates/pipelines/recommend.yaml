# Recommends films from MovieLens' ratings. Give its movies.dat or movies.csv with --table.
pipeline:
  best:
    operator: slope-one
    from: Rating
    every: 1d       # answers at the end of each day, for those who rated something on it
    top: 3
    clamp: [1, 5]

  recommendation:
    operator: compute
    from: best
    set:
      # movies.dat has no header, so the title is taken by its place.
      title: |
        film = lookup("movies", item);
        film == null ? null : new ArrayList(film.values()).get(1)
