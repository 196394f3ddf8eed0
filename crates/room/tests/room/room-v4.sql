-- A database of version 4. It is that of version 3, into which Ann has imported two hands that the coach has judged.
BEGIN TRANSACTION;
CREATE TABLE bests (game TEXT PRIMARY KEY, score INTEGER NOT NULL) STRICT;
CREATE TABLE commits (count INTEGER NOT NULL) STRICT;
INSERT INTO "commits" VALUES(60);
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
INSERT INTO "facts" VALUES('room_invitation','f8e86ccf4ab01cc7e56e2c9347730a49');
CREATE TABLE "hands" (
  id TEXT NOT NULL,
  hand INTEGER NOT NULL,
  header TEXT NOT NULL,
  lineup TEXT NOT NULL,
  memories BLOB NOT NULL,
  scores TEXT,
  started INTEGER NOT NULL,
  UNIQUE (id, hand)
) STRICT;
INSERT INTO "hands" VALUES('0000000000aa',1,'{"qipai":1,"game":"holdem","version":1,"setup":{"rules":{"stack":10000,"small_blind":50,"big_blind":100,"ante":0,"rebuy":true},"places":[{"stack":10000,"bought":10000,"blind":50},{"stack":10000,"bought":10000,"blind":100}],"button":0,"big":1},"players":[]}','[{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false}},{"player":"human","person":{"number":2,"id":2,"name":"Bo","live":false}}]',X'','[-50,50]',1798696512);
INSERT INTO "hands" VALUES('0000000000aa',2,'{"qipai":1,"game":"holdem","version":1,"setup":{"rules":{"stack":10000,"small_blind":50,"big_blind":100,"ante":0,"rebuy":true},"places":[{"stack":10000,"bought":10050,"blind":100},{"stack":10050,"bought":10000,"blind":50}],"button":1,"big":0,"top_ups":[50,0]},"players":[]}','[{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false}},{"player":"human","person":{"number":2,"id":2,"name":"Bo","live":false}}]',X'ED96C16EC2300C86DFC5E76AF20EBBF4555085526AA8A5905649606215EF3E8732A149A3EC0687FF50A9E9DFFAFBD483EDD544BD6B3527AA57138DDE9DEC6EA26E08423557B4E95DD8883D7B3F57149D2659C8533F1C97F256F29D942DDD0EBE5B88A3E428EE7E8173B5E8CF0FFCF9813FC31FFEF0873FFC5FD4BF31813C4495799649C8F144F5A52CDDDCB968F41A3A1B49F6817E95426F1F958DC1B4F6BA1FC592ADF3492A1AA3A4748897370ACC3BDD97E2E574BD0CFAE97612A90E07EFCB3FBC72CBF14F2ADFA80C2AA8A03E91DAFC0269D0AC2EEB517E2CE68E55C0D67C24CF3ABA5BB77EEE20CC451C1B342618FCE10F7FF86383C6F6012AA8D8A0FFBD4137DF','[50,-50]',1798696513);
INSERT INTO "hands" VALUES('0000000000aa',3,'{"qipai":1,"game":"holdem","version":1,"setup":{"rules":{"stack":10000,"small_blind":50,"big_blind":100,"ante":0,"rebuy":true},"places":[{"stack":10050,"bought":10050,"blind":50},{"stack":10000,"bought":10000,"blind":100}],"button":0,"big":1},"players":[]}','[{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false}},{"player":"human","person":{"number":2,"id":2,"name":"Bo","live":false}}]',X'ED96C10AC2300C86DF25E721F5E065AF2243B22DDA40ED465B151DBEBBAD5544D0E94110258741B68C7C5F076BFFF9001A6B0E1ECAF900BDC17DAC06683B4B50AA021A8DB6A1F86C7A2CC0217B1AE97BDD6DC7FA3585275D15BBCBCEB4236D47C1113E1F702CFEDA5FBDF0572FFC95F88BBFF88BFFDFFA575120748E299F656483DB436937C6DCCC5592D06CDB73E9F990C64C62A9D12F0CAF7B8A9D251A4F05F48EBCDFB8EB1B8D415EA7D1E9EE7245E40E57E432267DC10BF5BC1878C89DDEB8B38F73BFB35AA10AF537A9D51D882D07C6C05BBA5AE41D2B81E3E64321EBF06A519BFC2F2B95C425414B82167FF1177FF197042D095AA8429504FD7682AE4E','[-50,50]',1798696513);
INSERT INTO "hands" VALUES('0000000000aa',4,'{"qipai":1,"game":"holdem","version":1,"setup":{"rules":{"stack":10000,"small_blind":50,"big_blind":100,"ante":0,"rebuy":true},"places":[{"stack":10000,"bought":10050,"blind":100},{"stack":10050,"bought":10000,"blind":50}],"button":1,"big":0},"players":[]}','[{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false}},{"player":"human","person":{"number":2,"id":2,"name":"Bo","live":false}}]',X'ED96C18AC2301086DF65CE61992EECA5AF2245523BDA81989624BA68F1DD9D5845046DBD09328742D369E6FBC861F22F06686DCD2942B918A077F6206F03349D2728D1C0AAB57E45F2EDF76420588E34518F6DB79FAAD7945E5451AAEBCE3513E54029907DDDE06426FD8B19FF62C6BFF8B03FCEF8E38C3FAABFFAABBFFA7FAD7F2502A90B4CE35D463E85039497B67077C7ACD1B26F64A4CB063EE6463F7F46AEC1B874BCED492A6BEB2219E803C5B80B973F32CC59DEE6E679757D04FA6F3714A0F43BE7F2195EB979F9948A772A2A55A94AFD20B57A00B1E7C436F19E6E16E3C4CA60193E94461DDE2C6B374E10C42CAE095A13B4FAABBFFAABBF26684D1F4A55AA26E8B713747506',NULL,1798696513);
INSERT INTO "hands" VALUES('0000000000bb',1,'{"qipai":1,"game":"doudizhu","version":1,"setup":{"rules":{"bidding":"none","doubling":false,"spring":true},"totals":[0,0,0]},"players":[]}','[{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false}},{"player":"medium","person":null},{"player":"medium","person":null}]',X'','[-1,-1,2]',1798696513);
INSERT INTO "hands" VALUES('e266bbeb74c9',1,'{"qipai":1,"game":"doudizhu","version":1,"setup":{"rules":{"bidding":"none","doubling":false,"spring":true},"totals":[0,0,0]},"players":[]}','[{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false}},{"player":"medium","person":null},{"player":"medium","person":null}]',X'',NULL,1798696513);
CREATE TABLE import_hands (import INTEGER NOT NULL, hand INTEGER NOT NULL, PRIMARY KEY (import, hand)) STRICT, WITHOUT ROWID;
INSERT INTO "import_hands" VALUES(1,1);
INSERT INTO "import_hands" VALUES(1,2);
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
INSERT INTO "imports" VALUES(1,1,'0000000000a1','march.txt',1798753381,1,1,0,2,0,'{"hands":1,"files":0,"causes":[{"file":"march.txt","hand":3,"why":{"en":"line 33: this hand is Omaha Pot Limit; only no-limit Hold''em is supported","zh":"第 33 行：这手牌是 Omaha Pot Limit，目前只支持无限注德州扑克"},"count":1}]}',0);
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
INSERT INTO "lessons" VALUES(1,'holdem',1798696512,'0000000000aa',1,1,3,5.84548114432763910031e+00,'Preflop: As Ah, BTN, pot 150','翻牌前：As Ah，BTN，底池 150');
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
INSERT INTO "outcomes" VALUES(1,'0000000000aa',1,'holdem',1798696513,1,'{"seats":[{"player":1,"result":-0.5,"side":false},{"player":2,"result":0.5,"side":true}],"at_risk":100.0}');
INSERT INTO "outcomes" VALUES(2,'0000000000aa',2,'holdem',1798696513,1,'{"seats":[{"player":1,"result":0.5,"side":true},{"player":2,"result":-0.5,"side":false}],"at_risk":100.5}');
INSERT INTO "outcomes" VALUES(3,'0000000000aa',3,'holdem',1798696513,0,'{"seats":[{"player":1,"result":-0.5,"side":false},{"player":2,"result":0.5,"side":true}],"at_risk":100.5}');
INSERT INTO "outcomes" VALUES(4,'0000000000bb',1,'doudizhu',1798696513,1,'{"seats":[{"player":1,"result":-1.0,"side":false},{"player":"medium","result":-1.0,"side":false},{"player":"medium","result":2.0,"side":true}]}');
CREATE TABLE people (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  key TEXT UNIQUE,
  role TEXT NOT NULL,
  may_seat_models INTEGER NOT NULL
) STRICT;
INSERT INTO "people" VALUES(0,'',NULL,'owner',1);
INSERT INTO "people" VALUES(1,'Ann','aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','member',0);
INSERT INTO "people" VALUES(2,'Bo','bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb','guest',0);
INSERT INTO "people" VALUES(3,'Cy',NULL,'removed',0);
CREATE TABLE poker_hands (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  person INTEGER NOT NULL,
  fingerprint BLOB NOT NULL,
  -- What the tracker counted, and its version at the time. It can always be made again from the record.
  version INTEGER NOT NULL,
  counted BLOB NOT NULL,
  UNIQUE (person, fingerprint)
) STRICT;
INSERT INTO "poker_hands" VALUES(1,1,X'B6EDB5CDAE9F2CB66208C8D81AD565C2',1,X'000A506F6B657253746172730113323032342D30332D30315431303A30303A30300824302E35302F24310124000000000000F03F0001010202426F000242420000000000000008400000000000000840000000000000000000000000000008400000000000001840010101000000000000000001010100000000000000000003416E6E010342544E01044173416800000000000008C000000000000008C0000000000000000000000000000008C000000000000028400101000101000000000000010100010100000000000000');
INSERT INTO "poker_hands" VALUES(2,1,X'A630BAD5216D6BB046A2839C8FBED59C',1,X'000A506F6B657253746172730113323032342D30332D30325431303A30303A30300824302E35302F24310124000000000000F03F0001010202426F000242420000000000000008400000000000000840000000000000000000000000000008400000000000001840010101000000000000000001010100000000000000000003416E6E010342544E01044173416800000000000008C000000000000008C0000000000000000000000000000008C000000000000028400101000101000000000000010100010100000000000000');
CREATE TABLE poker_records (hand INTEGER PRIMARY KEY, record BLOB NOT NULL) STRICT;
INSERT INTO "poker_records" VALUES(1,X'8D914F6BC3300CC5EFFD1445EC9851A75D0FCBAD839D37D86EA30CC7711B13C7EEFCA7A3947CF73DA55BC36E8510243F59FAE9F94C5FE6200D5565417BD96BAAA8F5B6D13D1574D4211AEF462DEA940F549D2964AB23073149D55125A0F5D2DACFDA1AD750B5C6416DF67F6929904B97D01841D0753E51B59336EAA1A083958A9B7D5CBBA19C2FD43EEFDB34A5D75E43715BE95A0C5B2439A55F7E208D04ADCF112C676AB432E0C6F4257385EC10A24049ACE9B2B50535C123C6599F55C7EA70613EC11740D39387491BE708A3243840013AC3BBD2ABEF74784B1295182A99894A8449D696F517D9716646C79762F9B010AB8528E7A5A8047FF3E777E82A87A09D826574C77D74F0D8661866E00FF29BE7E1B5460B2FC89BB869693B16442DD916D0FB230F517598AF84A049E3CD26EDF19F36DDDB5D4E950FE31CB428EEF1DB0EB31F');
INSERT INTO "poker_records" VALUES(2,X'8D914F6BC3300CC5EFFD1445EC9851375D0FCBAD839D37D86EA30CC7711B13C7EEFCA7A3947CF73DA55BC36E8510243F59FAE9F94C5FE6200D55CB82F6B2D75451EB6DA37B2AE8A84334DE8D5AD4291FA83A53C856470E6292AAA34A40EBA5B59FB535AEA16A8D83DAECFFD2A5402E5D42630441D7F944D54EDAA887820E562A6EF671ED8672BE50FBBC6FD3945E7B0DC56DA56B316C91E4947EF9813412B43E47B09CA9D1CA801BD34BE60AD92144819258D3656B0B6A82478CB33EAB8ED5E1C27C822F80A6270F9336CE114649708002748677A557DFE9F096242A31543213950893AC2DEB2FB2E3CC8C8E97A27C5888D54294F3A5A8047FF3E777E82A87A09D826574C77D74F0D8661866E00FF29BE7E1B5460B2FC89BB869693B16442DD916D0FB230F517598AF84A049E3CD26EDF19F36DDDB5D4E950FE31CB428EEF1DB0EB31F');
CREATE TABLE poker_reviews (
  hand INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  version INTEGER NOT NULL,
  losses TEXT NOT NULL,
  judgements BLOB NOT NULL,
  UNIQUE (hand, seat)
) STRICT;
INSERT INTO "poker_reviews" VALUES(1,1,1,'[{"step":1,"kind":"opening","grade":"good","loss":0.0},{"step":3,"kind":"facing_three_bet","grade":"blunder","loss":32.922393798828125}]',X'95924D8BD3501486FFCAE1822B63486FFA9176D72E5C8AC8ECCA30A4CD6D128CB9E1DE3B880E03C12FAC7670A1820E8A5D28CC46AA083A1F81F92F6393CE6EFE82E7A6B416A7826EEEE2E43DEF39EF79D2ED568C1DE20BD763A4457CCE3D6290884B495A96691924E13254218F496B87307CC94DC106114F5AD096D00E0CE86CDC3020E10A2A66CDC2DEFB018A66A727B3E1281FEE5D64FBA5EE221BA110DFFCF875F1753C17EFA27DE4DE63DED2FC961B4A068A83BD70CA9F8D8B6F07F9D32F58427D8F49455A5DD2EF09A07ADE9F8D74658BDFBD657577D32082B972254CBB0DA104F70E8F7D5001835AE30AF001046EEC492CB84AC7039EB0589A0B575D99BD3A28B5B3FD473A679662260C8776C59B49FEF8FBF4F0F3F4E8F9F430FD993E28630A2E13D657E5559DAA53A5D566A352B1EC7ADDA106B91DC67803A2E784B1AF17EDDA2B547AD176EC31B1046353B349A9DDB41B4DC7A14E85D6FE8B13FD774A740DA3EB3CD2FFC8FCC2D94374B804C66AD4D690B14C5DBE84A62CFF958D5442C36131DFF6036D23D835515A763A266C6844A8BACB850AE0AA3E0CD60D407E7096BED3AB9EA5EFC1D2E2C568F4CD3F7EC8B3639DF3C5647AF2299F1CA100F2277BF3B510DAF9E9DB62FCA318BECCD36CE98B0DE7E9087DE7B1D1597FD5E66B31DB943610B36D3769D5A9D79798076E1F296FA94030B6D5630AC36FFE02');
INSERT INTO "poker_reviews" VALUES(2,1,1,'[{"step":1,"kind":"opening","grade":"good","loss":0.0},{"step":3,"kind":"facing_three_bet","grade":"blunder","loss":32.922393798828125}]',X'95924D8BD3501486FFCAE1822B63486FFA9176D72E5C8AC8ECCA30A4CD6D128CB9E1DE3B880E03C12FAC7670A1820E8A5D28CC46AA083A1F81F92F6393CE6EFE82E7A6B416A7826EEEE2E43DEF39EF79D2ED568C1DE20BD763A4457CCE3D6290884B495A96691924E13254218F496B87307CC94DC106114F5AD096D00E0CE86CDC3020E10A2A66CDC2DEFB018A66A727B3E1281FEE5D64FBA5EE221BA110DFFCF875F1753C17EFA27DE4DE63DED2FC961B4A068A83BD70CA9F8D8B6F07F9D32F58427D8F49455A5DD2EF09A07ADE9F8D74658BDFBD657577D32082B972254CBB0DA104F70E8F7D5001835AE30AF001046EEC492CB84AC7039EB0589A0B575D99BD3A28B5B3FD473A679662260C8776C59B49FEF8FBF4F0F3F4E8F9F430FD993E28630A2E13D657E5559DAA53A5D566A352B1EC7ADDA106B91DC67803A2E784B1AF17EDDA2B547AD176EC31B1046353B349A9DDB41B4DC7A14E85D6FE8B13FD774A740DA3EB3CD2FFC8FCC2D94374B804C66AD4D690B14C5DBE84A62CFF958D5442C36131DFF6036D23D835515A763A266C6844A8BACB850AE0AA3E0CD60D407E7096BED3AB9EA5EFC1D2E2C568F4CD3F7EC8B3639DF3C5647AF2299F1CA100F2277BF3B510DAF9E9DB62FCA318BECCD36CE98B0DE7E9087DE7B1D1597FD5E66B31DB943610B36D3769D5A9D79798076E1F296FA94030B6D5630AC36FFE02');
CREATE TABLE revisions (count INTEGER NOT NULL) STRICT;
INSERT INTO "revisions" VALUES(0);
CREATE TABLE saved (
  person INTEGER NOT NULL,
  game TEXT NOT NULL,
  name TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (person, game, name)
) STRICT, WITHOUT ROWID;
INSERT INTO "saved" VALUES(1,'junqi','Wall','987761.5.B12.344.6.3B1M25MFM23');
CREATE TABLE seatings (id TEXT PRIMARY KEY, seating TEXT NOT NULL) STRICT;
INSERT INTO "seatings" VALUES('0000000000aa','{"game":"holdem","first":"{\"qipai\":1,\"game\":\"holdem\",\"version\":1,\"setup\":{\"rules\":{\"stack\":10000,\"small_blind\":50,\"big_blind\":100,\"ante\":0,\"rebuy\":true},\"places\":[{\"stack\":10000,\"bought\":10000,\"blind\":50},{\"stack\":10000,\"bought\":10000,\"blind\":100}],\"button\":0,\"big\":1},\"players\":[]}","invite":"a3fdf11112ce20c2ec798bde06d837f6","speed":null,"clock":0,"closed":false,"hand":4,"guests":2,"chairs":[{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false},"token":"a4c3ffd280343c323e964b1a6b87248b","autoplay":false,"next":null,"evicted":false,"removed":false,"turns":2},{"player":"human","person":{"number":2,"id":2,"name":"Bo","live":false},"token":"446577984e67710b229f5bf83b814aa4","autoplay":false,"next":null,"evicted":false,"removed":false,"turns":1}],"coach":true,"helped":false,"seed":null,"practice":false,"chat":null,"chat_plays":false,"opener":1,"listed":true,"known":[[1,1],[2,2]],"coached":false,"ledger":{"hands":3,"totals":[-50,50],"accounts":[{"occupant":{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false}},"seat":0,"hands":3,"net":-50,"bought":10050,"stack":10000},{"occupant":{"player":"human","person":{"number":2,"id":2,"name":"Bo","live":false}},"seat":1,"hands":3,"net":50,"bought":10000,"stack":10050}]},"rematch":null}');
INSERT INTO "seatings" VALUES('e266bbeb74c9','{"game":"doudizhu","first":"{\"qipai\":1,\"game\":\"doudizhu\",\"version\":1,\"setup\":{\"rules\":{\"bidding\":\"none\",\"doubling\":false,\"spring\":true},\"totals\":[0,0,0]},\"players\":[]}","invite":"cdf7706ca9b33a6bd618e333f74cda4f","speed":null,"clock":0,"closed":false,"hand":1,"guests":1,"chairs":[{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false},"token":"5b36c14493d3eb9d7f03b71c74cb3109","autoplay":false,"next":null,"evicted":false,"removed":false,"turns":0},{"player":"medium","person":null,"token":null,"autoplay":false,"next":null,"evicted":false,"removed":false,"turns":0},{"player":"medium","person":null,"token":null,"autoplay":false,"next":null,"evicted":false,"removed":false,"turns":0}],"coach":false,"helped":false,"seed":null,"practice":false,"chat":null,"chat_plays":false,"opener":1,"listed":false,"known":[[1,1]],"coached":false,"ledger":{"hands":0,"totals":[],"accounts":[]},"rematch":null}');
INSERT INTO "seatings" VALUES('0000000000bb','{"game":"doudizhu","first":"{\"qipai\":1,\"game\":\"doudizhu\",\"version\":1,\"setup\":{\"rules\":{\"bidding\":\"none\",\"doubling\":false,\"spring\":true},\"totals\":[0,0,0]},\"players\":[]}","invite":"bfb9ab217d88ce2b9ec185dcfc510975","speed":null,"clock":0,"closed":false,"hand":1,"guests":1,"chairs":[{"player":"human","person":{"number":1,"id":1,"name":"Ann","live":false},"token":"2ce36962627a0b234785266d441aa0a7","autoplay":false,"next":null,"evicted":false,"removed":false,"turns":0},{"player":"medium","person":null,"token":null,"autoplay":false,"next":null,"evicted":false,"removed":false,"turns":0},{"player":"medium","person":null,"token":null,"autoplay":false,"next":null,"evicted":false,"removed":false,"turns":0}],"coach":false,"helped":false,"seed":null,"practice":false,"chat":null,"chat_plays":false,"opener":1,"listed":false,"known":[[1,1]],"coached":false,"ledger":{"hands":0,"totals":[],"accounts":[]},"rematch":"e266bbeb74c9"}');
CREATE TABLE sitters (person INTEGER NOT NULL, id TEXT NOT NULL, PRIMARY KEY (person, id)) STRICT, WITHOUT ROWID;
INSERT INTO "sitters" VALUES(1,'0000000000aa');
INSERT INTO "sitters" VALUES(1,'0000000000bb');
INSERT INTO "sitters" VALUES(1,'e266bbeb74c9');
INSERT INTO "sitters" VALUES(2,'0000000000aa');
CREATE TABLE spending (hour INTEGER PRIMARY KEY, tokens INTEGER NOT NULL) STRICT;
CREATE TABLE steps (
  id TEXT NOT NULL,
  hand INTEGER NOT NULL,
  number INTEGER NOT NULL,
  line TEXT NOT NULL,
  PRIMARY KEY (id, hand, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "steps" VALUES('0000000000aa',1,1,'{"draw":{"holes":["AsAh","7c2d"]}}');
INSERT INTO "steps" VALUES('0000000000aa',1,2,'{"seat":0,"move":"f"}');
INSERT INTO "steps" VALUES('0000000000aa',2,1,'{"draw":{"holes":["6cTd","9c6h"]}}');
INSERT INTO "steps" VALUES('0000000000aa',2,2,'{"seat":1,"move":"f"}');
INSERT INTO "steps" VALUES('0000000000aa',3,1,'{"draw":{"holes":["2d6d","7cQh"]}}');
INSERT INTO "steps" VALUES('0000000000aa',3,2,'{"seat":0,"move":"f"}');
INSERT INTO "steps" VALUES('0000000000aa',4,1,'{"draw":{"holes":["JcJd","8hKs"]}}');
INSERT INTO "steps" VALUES('0000000000bb',1,1,'{"draw":{"hands":["345667899QQKAA22B","33466789TTTJJQKA2","344555779TJJQKA2R"],"kitty":"88K","first":2,"suits":{"hands":["3c4s5c6c6d7d8h9d9cQsQhKsAsAc2h2cB","3s3d4d6h6s7s8s9hThTcTsJcJsQcKdAh2d","3h4h4c5h5s5d7h7c9sTdJdJhQdKcAd2sR"],"kitty":"8d8cKh"}}}');
INSERT INTO "steps" VALUES('0000000000bb',1,2,'{"seat":2,"move":"3555"}');
INSERT INTO "steps" VALUES('0000000000bb',1,3,'{"seat":0,"move":"pass"}');
INSERT INTO "steps" VALUES('0000000000bb',1,4,'{"seat":1,"move":"pass"}');
INSERT INTO "steps" VALUES('0000000000bb',1,5,'{"seat":2,"move":"44"}');
INSERT INTO "steps" VALUES('0000000000bb',1,6,'{"seat":0,"move":"66"}');
INSERT INTO "steps" VALUES('0000000000bb',1,7,'{"seat":1,"move":"TT"}');
INSERT INTO "steps" VALUES('0000000000bb',1,8,'{"seat":2,"move":"KK"}');
INSERT INTO "steps" VALUES('0000000000bb',1,9,'{"seat":0,"move":"AA"}');
INSERT INTO "steps" VALUES('0000000000bb',1,10,'{"seat":1,"move":"pass"}');
INSERT INTO "steps" VALUES('0000000000bb',1,11,'{"seat":2,"move":"pass"}');
INSERT INTO "steps" VALUES('0000000000bb',1,12,'{"seat":0,"move":"3"}');
INSERT INTO "steps" VALUES('0000000000bb',1,13,'{"seat":1,"move":"4"}');
INSERT INTO "steps" VALUES('0000000000bb',1,14,'{"seat":2,"move":"8"}');
INSERT INTO "steps" VALUES('0000000000bb',1,15,'{"seat":0,"move":"9"}');
INSERT INTO "steps" VALUES('0000000000bb',1,16,'{"seat":1,"move":"J"}');
INSERT INTO "steps" VALUES('0000000000bb',1,17,'{"seat":2,"move":"A"}');
INSERT INTO "steps" VALUES('0000000000bb',1,18,'{"seat":0,"move":"2"}');
INSERT INTO "steps" VALUES('0000000000bb',1,19,'{"seat":1,"move":"pass"}');
INSERT INTO "steps" VALUES('0000000000bb',1,20,'{"seat":2,"move":"R"}');
INSERT INTO "steps" VALUES('0000000000bb',1,21,'{"seat":0,"move":"pass"}');
INSERT INTO "steps" VALUES('0000000000bb',1,22,'{"seat":1,"move":"pass"}');
INSERT INTO "steps" VALUES('0000000000bb',1,23,'{"seat":2,"move":"89TJQ"}');
INSERT INTO "steps" VALUES('0000000000bb',1,24,'{"seat":0,"move":"pass"}');
INSERT INTO "steps" VALUES('0000000000bb',1,25,'{"seat":1,"move":"pass"}');
INSERT INTO "steps" VALUES('0000000000bb',1,26,'{"seat":2,"move":"77"}');
INSERT INTO "steps" VALUES('0000000000bb',1,27,'{"seat":0,"move":"QQ"}');
INSERT INTO "steps" VALUES('0000000000bb',1,28,'{"seat":1,"move":"pass"}');
INSERT INTO "steps" VALUES('0000000000bb',1,29,'{"seat":2,"move":"pass"}');
INSERT INTO "steps" VALUES('0000000000bb',1,30,'{"seat":0,"move":"4"}');
INSERT INTO "steps" VALUES('0000000000bb',1,31,'{"seat":1,"move":"6"}');
INSERT INTO "steps" VALUES('0000000000bb',1,32,'{"seat":2,"move":"J"}');
INSERT INTO "steps" VALUES('0000000000bb',1,33,'{"seat":0,"move":"K"}');
INSERT INTO "steps" VALUES('0000000000bb',1,34,'{"seat":1,"move":"pass"}');
INSERT INTO "steps" VALUES('0000000000bb',1,35,'{"seat":2,"move":"2"}');
INSERT INTO "steps" VALUES('e266bbeb74c9',1,1,'{"draw":{"hands":["33344458889QQA22R","566779TTJQQKKKA2B","4556677899TTJJKAA"],"kitty":"3J2","first":2,"suits":{"hands":["3h3s3c4s4d4h5s8s8d8h9dQhQsAh2c2sR","5d6d6s7s7c9sTsTcJhQcQdKhKsKcAc2hB","4c5h5c6c6h7h7d8c9h9cTdThJdJsKdAdAs"],"kitty":"3dJc2d"}}}');
INSERT INTO "steps" VALUES('e266bbeb74c9',1,2,'{"seat":2,"move":"34567"}');
CREATE TABLE tables (
  id TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  hand INTEGER NOT NULL,
  closed INTEGER NOT NULL,
  playing INTEGER NOT NULL,
  updated INTEGER NOT NULL
, listed INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "tables" VALUES('0000000000aa','holdem',4,0,1,1798696513,1);
INSERT INTO "tables" VALUES('0000000000bb','doudizhu',1,0,0,1798696513,0);
INSERT INTO "tables" VALUES('e266bbeb74c9','doudizhu',1,0,1,1798696514,0);
CREATE INDEX listed_tables ON tables (id) WHERE listed AND NOT closed;
CREATE INDEX poker_hands_by_person ON poker_hands (person);
CREATE INDEX imports_by_hand ON import_hands (hand);
CREATE TRIGGER outcome_changed AFTER UPDATE ON outcomes BEGIN UPDATE revisions SET count = count + 1; END;
CREATE TRIGGER outcome_deleted AFTER DELETE ON outcomes BEGIN UPDATE revisions SET count = count + 1; END;
CREATE TRIGGER poker_hand_deleted AFTER DELETE ON poker_hands BEGIN
  DELETE FROM poker_records WHERE hand = old.id;
  DELETE FROM poker_reviews WHERE hand = old.id;
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('imports',1);
INSERT INTO "sqlite_sequence" VALUES('poker_hands',2);
COMMIT;
PRAGMA user_version = 4;
