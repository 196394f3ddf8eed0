CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

-- Narrow, because every move rewrites its row. Times are seconds since 1970.
CREATE TABLE tables (
  id TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  hand INTEGER NOT NULL,
  closed INTEGER NOT NULL,
  playing INTEGER NOT NULL,
  updated INTEGER NOT NULL
) STRICT;

CREATE TABLE seatings (id TEXT PRIMARY KEY, seating TEXT NOT NULL) STRICT;

-- `header` and `line` are lines of the record format.
CREATE TABLE hands (
  id TEXT NOT NULL,
  hand INTEGER NOT NULL,
  header TEXT NOT NULL,
  lineup TEXT NOT NULL,
  -- What each seat had learnt when the hand began.
  memories TEXT NOT NULL,
  scores TEXT,
  started INTEGER NOT NULL,
  UNIQUE (id, hand)
) STRICT;

CREATE TABLE steps (
  id TEXT NOT NULL,
  hand INTEGER NOT NULL,
  number INTEGER NOT NULL,
  line TEXT NOT NULL,
  PRIMARY KEY (id, hand, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE bests (game TEXT PRIMARY KEY, score INTEGER NOT NULL) STRICT;
