-- Memories become deflated JSON. A strict table cannot change a column's type, so this one is rebuilt.
CREATE TABLE new_hands (
  id TEXT NOT NULL,
  hand INTEGER NOT NULL,
  header TEXT NOT NULL,
  lineup TEXT NOT NULL,
  memories BLOB NOT NULL,
  scores TEXT,
  started INTEGER NOT NULL,
  UNIQUE (id, hand)
) STRICT;
INSERT INTO new_hands
  SELECT id, hand, header, lineup, deflate(CAST(memories AS BLOB)), scores, started FROM hands ORDER BY rowid;
DROP TABLE hands;
ALTER TABLE new_hands RENAME TO hands;

-- The tokens that models used, by hours since 1970.
CREATE TABLE spending (hour INTEGER PRIMARY KEY, tokens INTEGER NOT NULL) STRICT;

-- One row, which counts the transactions so far.
CREATE TABLE commits (count INTEGER NOT NULL) STRICT;
INSERT INTO commits VALUES (0);
