-- A database of version 3. Ann has played Dou Dizhu, and Hold'em with Bo, and Cy was removed.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
INSERT INTO facts VALUES('room_invitation','f8e86ccf4ab01cc7e56e2c9347730a49');
CREATE TABLE tables (
  id TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  hand INTEGER NOT NULL,
  closed INTEGER NOT NULL,
  playing INTEGER NOT NULL,
  updated INTEGER NOT NULL
, listed INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO tables VALUES('0000000000aa','holdem',4,0,1,1798696513,1);
INSERT INTO tables VALUES('0000000000bb','doudizhu',1,0,0,1798696513,0);
INSERT INTO tables VALUES('e266bbeb74c9','doudizhu',1,0,1,1798696514,0);
CREATE TABLE seatings (id TEXT PRIMARY KEY, seating TEXT NOT NULL) STRICT;
INSERT INTO seatings VALUES('0000000000aa','{"game":"holdem","first":"{\"qipai\":1,\"game\":\"holdem\",\"version\":1,\"setup\":{\"rules\":{\"stack\":10000,\"small_blind\":50,\"big_blind\":100,\"ante\":0,\"rebuy\":true},\"places\":[{\"stack\":10000,\"bought\":10000,\"blind\":50},{\"stack\":10000,\"bought\":10000,\"blind\":100}],\"button\":0,\"big\":1},\"players\":[]}","invite":"a3fdf11112ce20c2ec798bde06d837f6","speed":null,"clock":0,"closed":false,"hand":4,"guests":2,"chairs":[{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false},"token":"a4c3ffd280343c323e964b1a6b87248b","autoplay":false,"next":null,"evicted":false,"removed":false,"turns":2},{"player":"human","person":{"number":2,"id":2,"name":"Bo","live":false},"token":"446577984e67710b229f5bf83b814aa4","autoplay":false,"next":null,"evicted":false,"removed":false,"turns":1}],"coach":true,"helped":false,"seed":null,"practice":false,"chat":null,"chat_plays":false,"opener":1,"listed":true,"known":[[1,1],[2,2]],"coached":false,"ledger":{"hands":3,"totals":[-50,50],"accounts":[{"occupant":{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false}},"seat":0,"hands":3,"net":-50,"bought":10050,"stack":10000},{"occupant":{"player":"human","person":{"number":2,"id":2,"name":"Bo","live":false}},"seat":1,"hands":3,"net":50,"bought":10000,"stack":10050}]},"rematch":null}');
INSERT INTO seatings VALUES('e266bbeb74c9','{"game":"doudizhu","first":"{\"qipai\":1,\"game\":\"doudizhu\",\"version\":1,\"setup\":{\"rules\":{\"bidding\":\"none\",\"doubling\":false,\"spring\":true},\"totals\":[0,0,0]},\"players\":[]}","invite":"cdf7706ca9b33a6bd618e333f74cda4f","speed":null,"clock":0,"closed":false,"hand":1,"guests":1,"chairs":[{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false},"token":"5b36c14493d3eb9d7f03b71c74cb3109","autoplay":false,"next":null,"evicted":false,"removed":false,"turns":0},{"player":"medium","person":null,"token":null,"autoplay":false,"next":null,"evicted":false,"removed":false,"turns":0},{"player":"medium","person":null,"token":null,"autoplay":false,"next":null,"evicted":false,"removed":false,"turns":0}],"coach":false,"helped":false,"seed":null,"practice":false,"chat":null,"chat_plays":false,"opener":1,"listed":false,"known":[[1,1]],"coached":false,"ledger":{"hands":0,"totals":[],"accounts":[]},"rematch":null}');
INSERT INTO seatings VALUES('0000000000bb','{"game":"doudizhu","first":"{\"qipai\":1,\"game\":\"doudizhu\",\"version\":1,\"setup\":{\"rules\":{\"bidding\":\"none\",\"doubling\":false,\"spring\":true},\"totals\":[0,0,0]},\"players\":[]}","invite":"bfb9ab217d88ce2b9ec185dcfc510975","speed":null,"clock":0,"closed":false,"hand":1,"guests":1,"chairs":[{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false},"token":"2ce36962627a0b234785266d441aa0a7","autoplay":false,"next":null,"evicted":false,"removed":false,"turns":0},{"player":"medium","person":null,"token":null,"autoplay":false,"next":null,"evicted":false,"removed":false,"turns":0},{"player":"medium","person":null,"token":null,"autoplay":false,"next":null,"evicted":false,"removed":false,"turns":0}],"coach":false,"helped":false,"seed":null,"practice":false,"chat":null,"chat_plays":false,"opener":1,"listed":false,"known":[[1,1]],"coached":false,"ledger":{"hands":0,"totals":[],"accounts":[]},"rematch":"e266bbeb74c9"}');
CREATE TABLE steps (
  id TEXT NOT NULL,
  hand INTEGER NOT NULL,
  number INTEGER NOT NULL,
  line TEXT NOT NULL,
  PRIMARY KEY (id, hand, number)
) STRICT, WITHOUT ROWID;
INSERT INTO steps VALUES('0000000000aa',1,1,'{"draw":{"holes":["AsAh","7c2d"]}}');
INSERT INTO steps VALUES('0000000000aa',1,2,'{"seat":0,"move":"f"}');
INSERT INTO steps VALUES('0000000000aa',2,1,'{"draw":{"holes":["6cTd","9c6h"]}}');
INSERT INTO steps VALUES('0000000000aa',2,2,'{"seat":1,"move":"f"}');
INSERT INTO steps VALUES('0000000000aa',3,1,'{"draw":{"holes":["2d6d","7cQh"]}}');
INSERT INTO steps VALUES('0000000000aa',3,2,'{"seat":0,"move":"f"}');
INSERT INTO steps VALUES('0000000000aa',4,1,'{"draw":{"holes":["JcJd","8hKs"]}}');
INSERT INTO steps VALUES('0000000000bb',1,1,'{"draw":{"hands":["345667899QQKAA22B","33466789TTTJJQKA2","344555779TJJQKA2R"],"kitty":"88K","first":2,"suits":{"hands":["3c4s5c6c6d7d8h9d9cQsQhKsAsAc2h2cB","3s3d4d6h6s7s8s9hThTcTsJcJsQcKdAh2d","3h4h4c5h5s5d7h7c9sTdJdJhQdKcAd2sR"],"kitty":"8d8cKh"}}}');
INSERT INTO steps VALUES('0000000000bb',1,2,'{"seat":2,"move":"3555"}');
INSERT INTO steps VALUES('0000000000bb',1,3,'{"seat":0,"move":"pass"}');
INSERT INTO steps VALUES('0000000000bb',1,4,'{"seat":1,"move":"pass"}');
INSERT INTO steps VALUES('0000000000bb',1,5,'{"seat":2,"move":"44"}');
INSERT INTO steps VALUES('0000000000bb',1,6,'{"seat":0,"move":"66"}');
INSERT INTO steps VALUES('0000000000bb',1,7,'{"seat":1,"move":"TT"}');
INSERT INTO steps VALUES('0000000000bb',1,8,'{"seat":2,"move":"KK"}');
INSERT INTO steps VALUES('0000000000bb',1,9,'{"seat":0,"move":"AA"}');
INSERT INTO steps VALUES('0000000000bb',1,10,'{"seat":1,"move":"pass"}');
INSERT INTO steps VALUES('0000000000bb',1,11,'{"seat":2,"move":"pass"}');
INSERT INTO steps VALUES('0000000000bb',1,12,'{"seat":0,"move":"3"}');
INSERT INTO steps VALUES('0000000000bb',1,13,'{"seat":1,"move":"4"}');
INSERT INTO steps VALUES('0000000000bb',1,14,'{"seat":2,"move":"8"}');
INSERT INTO steps VALUES('0000000000bb',1,15,'{"seat":0,"move":"9"}');
INSERT INTO steps VALUES('0000000000bb',1,16,'{"seat":1,"move":"J"}');
INSERT INTO steps VALUES('0000000000bb',1,17,'{"seat":2,"move":"A"}');
INSERT INTO steps VALUES('0000000000bb',1,18,'{"seat":0,"move":"2"}');
INSERT INTO steps VALUES('0000000000bb',1,19,'{"seat":1,"move":"pass"}');
INSERT INTO steps VALUES('0000000000bb',1,20,'{"seat":2,"move":"R"}');
INSERT INTO steps VALUES('0000000000bb',1,21,'{"seat":0,"move":"pass"}');
INSERT INTO steps VALUES('0000000000bb',1,22,'{"seat":1,"move":"pass"}');
INSERT INTO steps VALUES('0000000000bb',1,23,'{"seat":2,"move":"89TJQ"}');
INSERT INTO steps VALUES('0000000000bb',1,24,'{"seat":0,"move":"pass"}');
INSERT INTO steps VALUES('0000000000bb',1,25,'{"seat":1,"move":"pass"}');
INSERT INTO steps VALUES('0000000000bb',1,26,'{"seat":2,"move":"77"}');
INSERT INTO steps VALUES('0000000000bb',1,27,'{"seat":0,"move":"QQ"}');
INSERT INTO steps VALUES('0000000000bb',1,28,'{"seat":1,"move":"pass"}');
INSERT INTO steps VALUES('0000000000bb',1,29,'{"seat":2,"move":"pass"}');
INSERT INTO steps VALUES('0000000000bb',1,30,'{"seat":0,"move":"4"}');
INSERT INTO steps VALUES('0000000000bb',1,31,'{"seat":1,"move":"6"}');
INSERT INTO steps VALUES('0000000000bb',1,32,'{"seat":2,"move":"J"}');
INSERT INTO steps VALUES('0000000000bb',1,33,'{"seat":0,"move":"K"}');
INSERT INTO steps VALUES('0000000000bb',1,34,'{"seat":1,"move":"pass"}');
INSERT INTO steps VALUES('0000000000bb',1,35,'{"seat":2,"move":"2"}');
INSERT INTO steps VALUES('e266bbeb74c9',1,1,'{"draw":{"hands":["33344458889QQA22R","566779TTJQQKKKA2B","4556677899TTJJKAA"],"kitty":"3J2","first":2,"suits":{"hands":["3h3s3c4s4d4h5s8s8d8h9dQhQsAh2c2sR","5d6d6s7s7c9sTsTcJhQcQdKhKsKcAc2hB","4c5h5c6c6h7h7d8c9h9cTdThJdJsKdAdAs"],"kitty":"3dJc2d"}}}');
INSERT INTO steps VALUES('e266bbeb74c9',1,2,'{"seat":2,"move":"34567"}');
CREATE TABLE bests (game TEXT PRIMARY KEY, score INTEGER NOT NULL) STRICT;
CREATE TABLE IF NOT EXISTS "hands" (
  id TEXT NOT NULL,
  hand INTEGER NOT NULL,
  header TEXT NOT NULL,
  lineup TEXT NOT NULL,
  memories BLOB NOT NULL,
  scores TEXT,
  started INTEGER NOT NULL,
  UNIQUE (id, hand)
) STRICT;
INSERT INTO hands VALUES('0000000000aa',1,'{"qipai":1,"game":"holdem","version":1,"setup":{"rules":{"stack":10000,"small_blind":50,"big_blind":100,"ante":0,"rebuy":true},"places":[{"stack":10000,"bought":10000,"blind":50},{"stack":10000,"bought":10000,"blind":100}],"button":0,"big":1},"players":[]}','[{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false}},{"player":"human","person":{"number":2,"id":2,"name":"Bo","live":false}}]',X'','[-50,50]',1798696512);
INSERT INTO hands VALUES('0000000000aa',2,'{"qipai":1,"game":"holdem","version":1,"setup":{"rules":{"stack":10000,"small_blind":50,"big_blind":100,"ante":0,"rebuy":true},"places":[{"stack":10000,"bought":10050,"blind":100},{"stack":10050,"bought":10000,"blind":50}],"button":1,"big":0,"top_ups":[50,0]},"players":[]}','[{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false}},{"player":"human","person":{"number":2,"id":2,"name":"Bo","live":false}}]',X'ed96c16ec2300c86dfc5e76af20ebbf4555085526aa8a5905649606215ef3e8732a149a3ec0687ff50a9e9dffafbd483edd544bd6b3527aa57138dde9dec6ea26e08423557b4e95dd8883d7b3f57149d2659c8533f1c97f256f29d942ddd0ebe5b88a3e428ee7e8173b5e8cf0ffcf9813fc31ffef0873ffc5fd4bf31813c4495799649c8f144f5a52cdddcb968f41a3a1b49f6817e95426f1f958dc1b4f6ba1fc592adf3492a1aa3a4748897370acc3bdd97e2e574bd0cfae97612a90e07efcb3fbc72cbf14f2adfa80c2aa8a03e91dafc0269d0ac2eeb517e2ce68e55c0d67c24cf3aba5bb77eee20cc451c1b342618fce10f7ff86383c6f6012aa8d8a0ffbd4137df','[50,-50]',1798696513);
INSERT INTO hands VALUES('0000000000aa',3,'{"qipai":1,"game":"holdem","version":1,"setup":{"rules":{"stack":10000,"small_blind":50,"big_blind":100,"ante":0,"rebuy":true},"places":[{"stack":10050,"bought":10050,"blind":50},{"stack":10000,"bought":10000,"blind":100}],"button":0,"big":1},"players":[]}','[{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false}},{"player":"human","person":{"number":2,"id":2,"name":"Bo","live":false}}]',X'ed96c10ac2300c86df25e721f5e065af2243b22dda40ed465b151dbebbad5544d0e94110258741b68c7c5f076bfff9001a6b0e1ecaf900bdc17dac06683b4b50aa021a8db6a1f86c7a2cc0217b1ae97bdd6dc7fa3585275d15bbcbceb4236d47c1113e1f702cfeda5fbdf0572ffc95f88bbff88bffdffa575120748e299f656483db436937c6dccc5592d06cdb73e9f990c64c62a9d12f0caf7b8a9d251a4f05f48ebcdfb8eb1b8d415ea7d1e9ee7245e40e57e432267dc10bf5bc1878c89ddeb8b38f73bfb35aa10af537a9d51d882d07c6c05bba5ae41d2b81e3e64321ebf06a519bfc2f2b95c425414b82167ff1177ff197042d095aa8429504fd7682ae4e','[-50,50]',1798696513);
INSERT INTO hands VALUES('0000000000aa',4,'{"qipai":1,"game":"holdem","version":1,"setup":{"rules":{"stack":10000,"small_blind":50,"big_blind":100,"ante":0,"rebuy":true},"places":[{"stack":10000,"bought":10050,"blind":100},{"stack":10050,"bought":10000,"blind":50}],"button":1,"big":0},"players":[]}','[{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false}},{"player":"human","person":{"number":2,"id":2,"name":"Bo","live":false}}]',X'ed96c18ac2301086df65ce61992eeca5af2245523bda81989624ba68f1dd9d5845046dbd09328742d369e6fbc861f22f06686dcd2942b918a077f6206f03349d2728d1c0aab57e45f2edf76420588e34518f6db79faad7945e5451aaebce3513e54029907ddde06426fd8b19ff62c6bff8b03fcef8e38c3faabffaabbffa7fad7f2502a90b4ce35d463e85039497b67077c7acd1b26f64a4cb063ee6463f7f46aec1b874bced492a6beb2219e803c5b80b973f32cc59dee6e679757d04fa6f3714a0f43be7f2195eb979f9948a772a2a55a94afd20b57a00b1e7c436f19e6e16e3c4ca60193e94461dde2c6b374e10c42cae095a13b4faabbffaabbf26684d1f4a55aa26e8b713747506',NULL,1798696513);
INSERT INTO hands VALUES('0000000000bb',1,'{"qipai":1,"game":"doudizhu","version":1,"setup":{"rules":{"bidding":"none","doubling":false,"spring":true},"totals":[0,0,0]},"players":[]}','[{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false}},{"player":"medium","person":null},{"player":"medium","person":null}]',X'','[-1,-1,2]',1798696513);
INSERT INTO hands VALUES('e266bbeb74c9',1,'{"qipai":1,"game":"doudizhu","version":1,"setup":{"rules":{"bidding":"none","doubling":false,"spring":true},"totals":[0,0,0]},"players":[]}','[{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false}},{"player":"medium","person":null},{"player":"medium","person":null}]',X'',NULL,1798696513);
CREATE TABLE spending (hour INTEGER PRIMARY KEY, tokens INTEGER NOT NULL) STRICT;
CREATE TABLE commits (count INTEGER NOT NULL) STRICT;
INSERT INTO commits VALUES(57);
CREATE TABLE people (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  key TEXT UNIQUE,
  role TEXT NOT NULL,
  may_seat_models INTEGER NOT NULL
) STRICT;
INSERT INTO people VALUES(0,'',NULL,'owner',1);
INSERT INTO people VALUES(1,'Ann','aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','member',0);
INSERT INTO people VALUES(2,'Bo','bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb','guest',0);
INSERT INTO people VALUES(3,'Cy',NULL,'removed',0);
CREATE TABLE sitters (person INTEGER NOT NULL, id TEXT NOT NULL, PRIMARY KEY (person, id)) STRICT, WITHOUT ROWID;
INSERT INTO sitters VALUES(1,'0000000000aa');
INSERT INTO sitters VALUES(1,'0000000000bb');
INSERT INTO sitters VALUES(1,'e266bbeb74c9');
INSERT INTO sitters VALUES(2,'0000000000aa');
CREATE TABLE outcomes (
  sequence INTEGER PRIMARY KEY,
  id TEXT NOT NULL,
  hand INTEGER NOT NULL,
  game TEXT NOT NULL,
  ended INTEGER NOT NULL,
  counts INTEGER NOT NULL,
  outcome TEXT NOT NULL,
  UNIQUE (id, hand)
) STRICT;
INSERT INTO outcomes VALUES(1,'0000000000aa',1,'holdem',1798696513,1,'{"seats":[{"player":1,"result":-0.5,"side":false},{"player":2,"result":0.5,"side":true}],"at_risk":100.0}');
INSERT INTO outcomes VALUES(2,'0000000000aa',2,'holdem',1798696513,1,'{"seats":[{"player":1,"result":0.5,"side":true},{"player":2,"result":-0.5,"side":false}],"at_risk":100.5}');
INSERT INTO outcomes VALUES(3,'0000000000aa',3,'holdem',1798696513,0,'{"seats":[{"player":1,"result":-0.5,"side":false},{"player":2,"result":0.5,"side":true}],"at_risk":100.5}');
INSERT INTO outcomes VALUES(4,'0000000000bb',1,'doudizhu',1798696513,1,'{"seats":[{"player":1,"result":-1.0,"side":false},{"player":"medium","result":-1.0,"side":false},{"player":"medium","result":2.0,"side":true}]}');
CREATE TABLE revisions (count INTEGER NOT NULL) STRICT;
INSERT INTO revisions VALUES(0);
CREATE TABLE lessons (
  person INTEGER NOT NULL,
  game TEXT NOT NULL,
  started INTEGER NOT NULL,
  id TEXT NOT NULL,
  hand INTEGER NOT NULL,
  step INTEGER NOT NULL,
  grade INTEGER NOT NULL,
  loss REAL NOT NULL,
  position_en TEXT NOT NULL,
  position_zh TEXT NOT NULL,
  PRIMARY KEY (person, game, started, id, hand, step)
) STRICT, WITHOUT ROWID;
INSERT INTO lessons VALUES(1,'holdem',1798696512,'0000000000aa',1,1,3,5.8454811443276391003,'Preflop: As Ah, BTN, pot 150','翻牌前：As Ah，BTN，底池 150');
CREATE TABLE saved (
  person INTEGER NOT NULL,
  game TEXT NOT NULL,
  name TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (person, game, name)
) STRICT, WITHOUT ROWID;
INSERT INTO saved VALUES(1,'junqi','Wall','987761.5.B12.344.6.3B1M25MFM23');
CREATE INDEX listed_tables ON tables (id) WHERE listed AND NOT closed;
CREATE TRIGGER outcome_changed AFTER UPDATE ON outcomes BEGIN UPDATE revisions SET count = count + 1; END;
CREATE TRIGGER outcome_deleted AFTER DELETE ON outcomes BEGIN UPDATE revisions SET count = count + 1; END;
COMMIT;
PRAGMA user_version = 3;
