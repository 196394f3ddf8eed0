-- The poker hands that people have imported. An id is never used again, so an old link cannot open another hand.
CREATE TABLE poker_hands (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  person INTEGER NOT NULL,
  fingerprint BLOB NOT NULL,
  -- What the tracker counted, and its version at the time. It can always be made again from the record.
  version INTEGER NOT NULL,
  counted BLOB NOT NULL,
  UNIQUE (person, fingerprint)
) STRICT;
CREATE INDEX poker_hands_by_person ON poker_hands (person);

-- Each hand in the record format, deflated. It lies apart, so that a report does not have to read it.
CREATE TABLE poker_records (hand INTEGER PRIMARY KEY, record BLOB NOT NULL) STRICT;

-- The coach's review of one seat's hand: each decision's kind and loss as JSON, and the whole judgements deflated.
CREATE TABLE poker_reviews (
  hand INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  version INTEGER NOT NULL,
  losses TEXT NOT NULL,
  judgements BLOB NOT NULL,
  UNIQUE (hand, seat)
) STRICT;

CREATE TRIGGER poker_hand_deleted AFTER DELETE ON poker_hands BEGIN
  DELETE FROM poker_records WHERE hand = old.id;
  DELETE FROM poker_reviews WHERE hand = old.id;
END;

-- Files that were imported together. They arrive in `parts`, of which `part` are stored, and `position` items of the
-- next. An import that is deleted is first marked, and then removed a few hands at a time.
CREATE TABLE imports (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  person INTEGER NOT NULL,
  key TEXT NOT NULL,
  name TEXT NOT NULL,
  started INTEGER NOT NULL,
  parts INTEGER NOT NULL,
  part INTEGER NOT NULL DEFAULT 0,
  position INTEGER NOT NULL DEFAULT 0,
  added INTEGER NOT NULL DEFAULT 0,
  repeats INTEGER NOT NULL DEFAULT 0,
  problems TEXT NOT NULL DEFAULT '{}',
  is_deleted INTEGER NOT NULL DEFAULT 0,
  UNIQUE (person, key)
) STRICT;

-- The hands that each import holds. A hand goes when the last import that holds it does.
CREATE TABLE import_hands (import INTEGER NOT NULL, hand INTEGER NOT NULL, PRIMARY KEY (import, hand)) STRICT, WITHOUT ROWID;
CREATE INDEX imports_by_hand ON import_hands (hand);
