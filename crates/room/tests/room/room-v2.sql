-- A database of version 2: that of version 1, migrated.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE bests (game TEXT PRIMARY KEY, score INTEGER NOT NULL) STRICT;
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
INSERT INTO facts VALUES('owner_key','a-sample-key-that-opens-nothing');
CREATE TABLE seatings (id TEXT PRIMARY KEY, seating TEXT NOT NULL) STRICT;
INSERT INTO seatings VALUES('c22d88b233d5','{"game":"doudizhu","first":"{\"qipai\":1,\"game\":\"doudizhu\",\"version\":1,\"setup\":{\"rules\":{\"bidding\":\"points\",\"doubling\":false,\"spring\":true},\"totals\":[0,0,0]},\"players\":[]}","invite":"6c8148ecbd574da2fae89b175316f515","speed":null,"clock":0,"closed":false,"hand":1,"guests":0,"chairs":[{"player":"human","person":{"number":0,"name":"Ann","live":false},"token":"6badc08742b987c12ed71830a29d01df","autoplay":false,"next":null,"evicted":false,"turns":0},{"player":"easy","person":null,"token":null,"autoplay":false,"next":null,"evicted":false,"turns":0},{"player":"easy","person":null,"token":null,"autoplay":false,"next":null,"evicted":false,"turns":0}],"coach":false,"helped":false}');
INSERT INTO seatings VALUES('751aacf98ad8','{"game":"junqi","first":"{\"qipai\":1,\"game\":\"junqi\",\"version\":1,\"setup\":{\"preset\":\"standard\",\"seats\":4,\"visibility\":\"hidden\",\"quiet\":70,\"dealt\":false,\"first\":0},\"players\":[]}","invite":"371be847287706a36e2760a5b1586b0c","speed":null,"clock":0,"closed":false,"hand":1,"guests":0,"chairs":[{"player":"human","person":{"number":0,"name":"Ann","live":false},"token":"47af8ae0aa2dbcd1bccba3ea570837e7","autoplay":false,"next":null,"evicted":false,"turns":0},{"player":"easy","person":null,"token":null,"autoplay":false,"next":null,"evicted":false,"turns":0},{"player":"easy","person":null,"token":null,"autoplay":false,"next":null,"evicted":false,"turns":0},{"player":"easy","person":null,"token":null,"autoplay":false,"next":null,"evicted":false,"turns":0}],"coach":false,"helped":false}');
INSERT INTO seatings VALUES('de2738e7e6fa','{"game":"blackjack","first":"{\"qipai\":1,\"game\":\"blackjack\",\"version\":1,\"setup\":{\"options\":{\"decks\":6,\"dealer_hits_soft_17\":false,\"double_any_two\":true,\"double_after_split\":true,\"max_hands\":4,\"late_surrender\":false,\"insurance\":true,\"naturals\":\"peek\",\"natural_pays\":150,\"win_pays\":100,\"auto_stand\":\"any21\",\"penetration\":75,\"bet_after_deal\":false,\"min_bet\":5,\"max_bet\":500},\"dealt\":\"0000000000000000000000000000000000000000000000000000\",\"bankroll\":100000,\"dealer_bankroll\":null,\"won\":0,\"last_bet\":5},\"players\":[]}","invite":"b3f1296080067cee2b4b839688fb1d3f","speed":null,"clock":0,"closed":false,"hand":2,"guests":0,"chairs":[{"player":"human","person":{"number":0,"name":"Ann","live":false},"token":"f83638d2637c5e76759baf75a666c060","autoplay":false,"next":null,"evicted":false,"turns":2}],"coach":false,"helped":false}');
INSERT INTO seatings VALUES('11c1a7105b06','{"game":"2048","first":"{\"qipai\":1,\"game\":\"2048\",\"version\":1,\"setup\":{},\"players\":[]}","invite":"960eb7dfb66a79f7e056be5aa39203bd","speed":null,"clock":0,"closed":false,"hand":1,"guests":0,"chairs":[{"player":"human","person":{"number":0,"name":"Ann","live":false},"token":"28d850fffe3c612b3bf7d134792a5ad7","autoplay":false,"next":null,"evicted":false,"turns":0}],"coach":false,"helped":false}');
INSERT INTO seatings VALUES('bf0633e65762','{"game":"holdem","first":"{\"qipai\":1,\"game\":\"holdem\",\"version\":1,\"setup\":{\"rules\":{\"stack\":10000,\"small_blind\":50,\"big_blind\":100,\"ante\":0,\"rebuy\":true},\"places\":[{\"stack\":10000,\"bought\":10000,\"blind\":50},{\"stack\":10000,\"bought\":10000,\"blind\":100}],\"button\":0,\"big\":1},\"players\":[]}","invite":"7ee984a4c161aadacd03ce04cef4250b","speed":null,"clock":0,"closed":false,"hand":3,"guests":0,"chairs":[{"player":"human","person":{"number":0,"name":"Ann","live":false},"token":"972f723b07e4ffbbe176a69bfe7d9d52","autoplay":false,"next":null,"evicted":false,"turns":2},{"player":"station","person":null,"token":null,"autoplay":false,"next":null,"evicted":false,"turns":1}],"coach":false,"helped":false}');
CREATE TABLE steps (
  id TEXT NOT NULL,
  hand INTEGER NOT NULL,
  number INTEGER NOT NULL,
  line TEXT NOT NULL,
  PRIMARY KEY (id, hand, number)
) STRICT, WITHOUT ROWID;
INSERT INTO steps VALUES('11c1a7105b06',1,1,'{"draw":{"cell":14,"tile":2}}');
INSERT INTO steps VALUES('11c1a7105b06',1,2,'{"draw":{"cell":2,"tile":4}}');
INSERT INTO steps VALUES('11c1a7105b06',1,3,'{"seat":0,"move":"left"}');
INSERT INTO steps VALUES('11c1a7105b06',1,4,'{"draw":{"cell":2,"tile":2}}');
INSERT INTO steps VALUES('11c1a7105b06',1,5,'{"seat":0,"move":"left"}');
INSERT INTO steps VALUES('11c1a7105b06',1,6,'{"draw":{"cell":3,"tile":2}}');
INSERT INTO steps VALUES('11c1a7105b06',1,7,'{"undo":true}');
INSERT INTO steps VALUES('751aacf98ad8',1,1,'{"draw":["79863B.1.264.375.4.B5M311MFM22","913267.5.7B1.4B3.4.6853M122MFM","74796B.3.114.283.5.B3M561MFM22","453177.1.BB1.593.2.64M862MFM23"]}');
INSERT INTO steps VALUES('751aacf98ad8',1,2,'{"seat":2,"move":{"ready":"89377B.5.B61.145.3.3246M1M22FM"}}');
INSERT INTO steps VALUES('751aacf98ad8',1,3,'{"seat":1,"move":{"ready":"72393B.6.141.876.3.B1M2M5MF524"}}');
INSERT INTO steps VALUES('751aacf98ad8',1,4,'{"seat":3,"move":{"ready":"76729B.B.125.863.3.3544M112MFM"}}');
INSERT INTO steps VALUES('751aacf98ad8',1,5,'{"seat":0,"move":{"ready":"79863B.1.264.375.4.B5M311MFM22"}}');
INSERT INTO steps VALUES('751aacf98ad8',1,6,'{"seat":0,"move":{"move":[[11,6],[6,6]]}}');
INSERT INTO steps VALUES('751aacf98ad8',1,7,'{"seat":1,"move":{"move":[[8,11],[9,12]]}}');
INSERT INTO steps VALUES('751aacf98ad8',1,8,'{"seat":2,"move":{"move":[[1,6],[2,7]]}}');
INSERT INTO steps VALUES('751aacf98ad8',1,9,'{"seat":3,"move":{"move":[[10,5],[12,6]]}}');
INSERT INTO steps VALUES('bf0633e65762',1,1,'{"draw":{"holes":["Ac8d","6h9s"]}}');
INSERT INTO steps VALUES('bf0633e65762',1,2,'{"seat":0,"move":"f"}');
INSERT INTO steps VALUES('bf0633e65762',2,1,'{"draw":{"holes":["9sJs","7h8d"]}}');
INSERT INTO steps VALUES('bf0633e65762',2,2,'{"seat":1,"move":"cc"}');
INSERT INTO steps VALUES('bf0633e65762',2,3,'{"seat":0,"move":"f"}');
INSERT INTO steps VALUES('bf0633e65762',3,1,'{"draw":{"holes":["Tc7s","7c2d"]}}');
INSERT INTO steps VALUES('c22d88b233d5',1,1,'{"draw":{"hands":["455668899TJJQKK2R","34445678TTQKAA222","33567899TJJQQKAAB"],"kitty":"377","first":0}}');
INSERT INTO steps VALUES('c22d88b233d5',1,2,'{"seat":0,"move":"pass"}');
INSERT INTO steps VALUES('c22d88b233d5',1,3,'{"seat":1,"move":"bid 1"}');
INSERT INTO steps VALUES('c22d88b233d5',1,4,'{"seat":2,"move":"pass"}');
INSERT INTO steps VALUES('c22d88b233d5',1,5,'{"seat":1,"move":"345678"}');
INSERT INTO steps VALUES('c22d88b233d5',1,6,'{"seat":2,"move":"56789T"}');
INSERT INTO steps VALUES('c22d88b233d5',1,7,'{"seat":0,"move":"pass"}');
INSERT INTO steps VALUES('c22d88b233d5',1,8,'{"seat":1,"move":"pass"}');
INSERT INTO steps VALUES('c22d88b233d5',1,9,'{"seat":2,"move":"33"}');
INSERT INTO steps VALUES('de2738e7e6fa',1,1,'{"seat":0,"move":{"bet":5}}');
INSERT INTO steps VALUES('de2738e7e6fa',1,2,'{"draw":{"deal":{"player":["Td","8h"],"up":"4d","hole":"7d"}}}');
INSERT INTO steps VALUES('de2738e7e6fa',1,3,'{"seat":0,"move":"hit"}');
INSERT INTO steps VALUES('de2738e7e6fa',1,4,'{"draw":{"card":"Td"}}');
CREATE TABLE tables (
  id TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  hand INTEGER NOT NULL,
  closed INTEGER NOT NULL,
  playing INTEGER NOT NULL,
  updated INTEGER NOT NULL
) STRICT;
INSERT INTO tables VALUES('c22d88b233d5','doudizhu',1,0,1,1798218229);
INSERT INTO tables VALUES('751aacf98ad8','junqi',1,0,1,1798218229);
INSERT INTO tables VALUES('de2738e7e6fa','blackjack',2,0,1,1798218230);
INSERT INTO tables VALUES('11c1a7105b06','2048',1,0,1,1798218230);
INSERT INTO tables VALUES('bf0633e65762','holdem',3,0,1,1798218230);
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
INSERT INTO hands VALUES('c22d88b233d5',1,'{"qipai":1,"game":"doudizhu","version":1,"setup":{"rules":{"bidding":"points","doubling":false,"spring":true},"totals":[0,0,0]},"players":[]}','[{"player":"human","person":{"number":0,"name":"Ann","live":false}},{"player":"easy","person":null},{"player":"easy","person":null}]',X'cb2bcdc90100',NULL,1798218229);
INSERT INTO hands VALUES('751aacf98ad8',1,'{"qipai":1,"game":"junqi","version":1,"setup":{"preset":"standard","seats":4,"visibility":"hidden","quiet":70,"dealt":false,"first":0},"players":[]}','[{"player":"human","person":{"number":0,"name":"Ann","live":false}},{"player":"easy","person":null},{"player":"easy","person":null},{"player":"easy","person":null}]',X'cb2bcdc90100',NULL,1798218229);
INSERT INTO hands VALUES('de2738e7e6fa',1,'{"qipai":1,"game":"blackjack","version":1,"setup":{"options":{"decks":6,"dealer_hits_soft_17":false,"double_any_two":true,"double_after_split":true,"max_hands":4,"late_surrender":false,"insurance":true,"naturals":"peek","natural_pays":150,"win_pays":100,"auto_stand":"any21","penetration":75,"bet_after_deal":false,"min_bet":5,"max_bet":500},"dealt":"0000000000000000000000000000000000000000000000000000","bankroll":100000,"dealer_bankroll":null,"won":0,"last_bet":5},"players":[]}','[{"player":"human","person":{"number":0,"name":"Ann","live":false}}]',X'cb2bcdc90100','[-500]',1798218229);
INSERT INTO hands VALUES('de2738e7e6fa',2,'{"qipai":1,"game":"blackjack","version":1,"setup":{"options":{"decks":6,"dealer_hits_soft_17":false,"double_any_two":true,"double_after_split":true,"max_hands":4,"late_surrender":false,"insurance":true,"naturals":"peek","natural_pays":150,"win_pays":100,"auto_stand":"any21","penetration":75,"bet_after_deal":false,"min_bet":5,"max_bet":500},"dealt":"0000000000010000000000010100000000020000000000000000","bankroll":99500,"dealer_bankroll":null,"won":-500,"last_bet":5},"players":[]}','[{"player":"human","person":{"number":0,"name":"Ann","live":false}}]',X'8bce2bcdc9890500',NULL,1798218230);
INSERT INTO hands VALUES('11c1a7105b06',1,'{"qipai":1,"game":"2048","version":1,"setup":{},"players":[]}','[{"player":"human","person":{"number":0,"name":"Ann","live":false}}]',X'cb2bcdc90100',NULL,1798218230);
INSERT INTO hands VALUES('bf0633e65762',1,'{"qipai":1,"game":"holdem","version":1,"setup":{"rules":{"stack":10000,"small_blind":50,"big_blind":100,"ante":0,"rebuy":true},"places":[{"stack":10000,"bought":10000,"blind":50},{"stack":10000,"bought":10000,"blind":100}],"button":0,"big":1},"players":[]}','[{"player":"human","person":{"number":0,"name":"Ann","live":false}},{"player":"station","person":null}]',X'cb2bcdc90100','[-50,50]',1798218230);
INSERT INTO hands VALUES('bf0633e65762',2,'{"qipai":1,"game":"holdem","version":1,"setup":{"rules":{"stack":10000,"small_blind":50,"big_blind":100,"ante":0,"rebuy":true},"places":[{"stack":9950,"bought":10000,"blind":100},{"stack":10050,"bought":10000,"blind":50}],"button":1,"big":0},"players":[]}','[{"player":"human","person":{"number":0,"name":"Ann","live":false}},{"player":"station","person":null}]',X'ed96c10a83300c86df256719d961175f65c8a81a67a0b4d256c189efbeaa1b32987a1d23b7b63fff9faf50d25c07a855cec1437a1da0d1aa8fab014a6b08524ca0a89529289e9dc7049c624f3bbaaf6db7a7e71436548c6a6575b9298fc92e1d1ed0e1011d0a9dd0099dd0fd0c5d16e383754c4b6726135c0fe96c82950ca722359b3236d868e0c71474ba24d038f2be75f316a7abbe024cabf5573bae7614fb9fd8b30f071b0eac0277f48eabb46d1a8a2195d29e6226df6fb95e9e13ced5653890362874422774321cc8ff2ac3c13a1c644f','[-100,100]',1798218230);
INSERT INTO hands VALUES('bf0633e65762',3,'{"qipai":1,"game":"holdem","version":1,"setup":{"rules":{"stack":10000,"small_blind":50,"big_blind":100,"ante":0,"rebuy":true},"places":[{"stack":9850,"bought":10000,"blind":50},{"stack":10150,"bought":10000,"blind":100}],"button":0,"big":1},"players":[]}','[{"player":"human","person":{"number":0,"name":"Ann","live":false}},{"player":"station","person":null}]',X'ed96cd0ac2301084df65cf45128f7d152992b65bbbb02425898216dfddb422feb71e3c08ee6de97466bf4008b3eaa13525c500f9aa878ecd3e4d3dd4ce22e42a83aa35b6c2f46d79ccc01b0a38a187d6eda6f412e31b5525b5715cbf958fd9139dbef941cfd0e9193afd75ba47ff149d9aa15342277442f75774458a8fce139e5f66b4d1ef211f4d702553c392966c3d8e810ec3bbb84863e73184ad1f72176a38ea25a032ccaf03f4470176cb3cbd5f89fd77ecc59d832c4532917678896bd8751da690c670c094499b75c9e7fba0c6ed520fa41e089dd0099dd403a907520f6eeb417102',NULL,1798218230);
CREATE TABLE spending (hour INTEGER PRIMARY KEY, tokens INTEGER NOT NULL) STRICT;
INSERT INTO spending VALUES(499000,1234);
CREATE TABLE commits (count INTEGER NOT NULL) STRICT;
INSERT INTO commits VALUES(0);
COMMIT;
PRAGMA user_version = 2;
