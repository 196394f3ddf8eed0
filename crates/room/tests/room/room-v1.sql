BEGIN TRANSACTION;
CREATE TABLE bests (game TEXT PRIMARY KEY, score INTEGER NOT NULL) STRICT;
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
INSERT INTO "facts" VALUES('owner_key','eb6dd93c6069352788dee1e27c674e39b9f5f32de74280ff');
CREATE TABLE hands (
  id TEXT NOT NULL,
  hand INTEGER NOT NULL,
  header TEXT NOT NULL,
  lineup TEXT NOT NULL,
  scores TEXT,
  started INTEGER NOT NULL,
  UNIQUE (id, hand)
) STRICT;
INSERT INTO "hands" VALUES('d9d03133729a',1,'{"qipai":1,"game":"doudizhu","version":1,"setup":{"rules":{"bidding":"points","doubling":false,"spring":true},"totals":[0,0,0]},"players":[]}','[{"player":"human","person":{"number":0,"name":"Ann","live":false}},{"player":"easy","person":null},{"player":"easy","person":null}]',NULL,1798216086);
INSERT INTO "hands" VALUES('9ea5afcd798d',1,'{"qipai":1,"game":"junqi","version":1,"setup":{"preset":"standard","seats":4,"visibility":"hidden","quiet":70,"dealt":false,"first":0},"players":[]}','[{"player":"human","person":{"number":0,"name":"Ann","live":false}},{"player":"easy","person":null},{"player":"easy","person":null},{"player":"easy","person":null}]',NULL,1798216086);
INSERT INTO "hands" VALUES('deb86d4d8230',1,'{"qipai":1,"game":"blackjack","version":1,"setup":{"options":{"decks":6,"dealer_hits_soft_17":false,"double_any_two":true,"double_after_split":true,"max_hands":4,"late_surrender":false,"insurance":true,"naturals":"peek","natural_pays":150,"win_pays":100,"auto_stand":"any21","penetration":75,"bet_after_deal":false,"min_bet":5,"max_bet":500},"dealt":"0000000000000000000000000000000000000000000000000000","bankroll":100000,"dealer_bankroll":null,"won":0,"last_bet":5},"players":[]}','[{"player":"human","person":{"number":0,"name":"Ann","live":false}}]','[-500]',1798216086);
INSERT INTO "hands" VALUES('deb86d4d8230',2,'{"qipai":1,"game":"blackjack","version":1,"setup":{"options":{"decks":6,"dealer_hits_soft_17":false,"double_any_two":true,"double_after_split":true,"max_hands":4,"late_surrender":false,"insurance":true,"naturals":"peek","natural_pays":150,"win_pays":100,"auto_stand":"any21","penetration":75,"bet_after_deal":false,"min_bet":5,"max_bet":500},"dealt":"0000000000000000010000100000000010001000000000100000","bankroll":99500,"dealer_bankroll":null,"won":-500,"last_bet":5},"players":[]}','[{"player":"human","person":{"number":0,"name":"Ann","live":false}}]',NULL,1798216086);
INSERT INTO "hands" VALUES('07fd7e28adb2',1,'{"qipai":1,"game":"2048","version":1,"setup":{},"players":[]}','[{"player":"human","person":{"number":0,"name":"Ann","live":false}}]',NULL,1798216086);
INSERT INTO "hands" VALUES('44e4f13794d0',1,'{"qipai":1,"game":"holdem","version":1,"setup":{"rules":{"stack":10000,"small_blind":50,"big_blind":100,"ante":0,"rebuy":true},"places":[{"stack":10000,"bought":10000,"blind":50},{"stack":10000,"bought":10000,"blind":100}],"button":0,"big":1},"players":[]}','[{"player":"human","person":{"number":0,"name":"Ann","live":false}},{"player":"station","person":null}]','[-50,50]',1798216086);
INSERT INTO "hands" VALUES('44e4f13794d0',2,'{"qipai":1,"game":"holdem","version":1,"setup":{"rules":{"stack":10000,"small_blind":50,"big_blind":100,"ante":0,"rebuy":true},"places":[{"stack":9950,"bought":10000,"blind":100},{"stack":10050,"bought":10000,"blind":50}],"button":1,"big":0},"players":[]}','[{"player":"human","person":{"number":0,"name":"Ann","live":false}},{"player":"station","person":null}]','[-100,100]',1798216086);
INSERT INTO "hands" VALUES('44e4f13794d0',3,'{"qipai":1,"game":"holdem","version":1,"setup":{"rules":{"stack":10000,"small_blind":50,"big_blind":100,"ante":0,"rebuy":true},"places":[{"stack":9850,"bought":10000,"blind":50},{"stack":10150,"bought":10000,"blind":100}],"button":0,"big":1},"players":[]}','[{"player":"human","person":{"number":0,"name":"Ann","live":false}},{"player":"station","person":null}]',NULL,1798216086);
CREATE TABLE seatings (id TEXT PRIMARY KEY, seating TEXT NOT NULL) STRICT;
INSERT INTO "seatings" VALUES('d9d03133729a','{"game":"doudizhu","first":"{\"qipai\":1,\"game\":\"doudizhu\",\"version\":1,\"setup\":{\"rules\":{\"bidding\":\"points\",\"doubling\":false,\"spring\":true},\"totals\":[0,0,0]},\"players\":[]}","invite":"3d24891b15d513e67faaf273df6cfa56","speed":null,"clock":0,"closed":false,"hand":1,"guests":0,"chairs":[{"player":"human","person":{"number":0,"name":"Ann","live":false},"token":"330f57810740bfd385b758e510df6f0d","autoplay":false,"next":null,"turns":0},{"player":"easy","person":null,"token":null,"autoplay":false,"next":null,"turns":0},{"player":"easy","person":null,"token":null,"autoplay":false,"next":null,"turns":0}],"memories":null,"helped":false}');
INSERT INTO "seatings" VALUES('9ea5afcd798d','{"game":"junqi","first":"{\"qipai\":1,\"game\":\"junqi\",\"version\":1,\"setup\":{\"preset\":\"standard\",\"seats\":4,\"visibility\":\"hidden\",\"quiet\":70,\"dealt\":false,\"first\":0},\"players\":[]}","invite":"1f9f594579ee7a6e84b05584906db3fb","speed":null,"clock":0,"closed":false,"hand":1,"guests":0,"chairs":[{"player":"human","person":{"number":0,"name":"Ann","live":false},"token":"f09af0835cde1db763f6c53d91897128","autoplay":false,"next":null,"turns":0},{"player":"easy","person":null,"token":null,"autoplay":false,"next":null,"turns":0},{"player":"easy","person":null,"token":null,"autoplay":false,"next":null,"turns":0},{"player":"easy","person":null,"token":null,"autoplay":false,"next":null,"turns":0}],"memories":null,"helped":false}');
INSERT INTO "seatings" VALUES('deb86d4d8230','{"game":"blackjack","first":"{\"qipai\":1,\"game\":\"blackjack\",\"version\":1,\"setup\":{\"options\":{\"decks\":6,\"dealer_hits_soft_17\":false,\"double_any_two\":true,\"double_after_split\":true,\"max_hands\":4,\"late_surrender\":false,\"insurance\":true,\"naturals\":\"peek\",\"natural_pays\":150,\"win_pays\":100,\"auto_stand\":\"any21\",\"penetration\":75,\"bet_after_deal\":false,\"min_bet\":5,\"max_bet\":500},\"dealt\":\"0000000000000000000000000000000000000000000000000000\",\"bankroll\":100000,\"dealer_bankroll\":null,\"won\":0,\"last_bet\":5},\"players\":[]}","invite":"6757ec597b60e6a82c61255881ac9edd","speed":null,"clock":0,"closed":false,"hand":2,"guests":0,"chairs":[{"player":"human","person":{"number":0,"name":"Ann","live":false},"token":"ce813465120b7fece0b04f1f82807995","autoplay":false,"next":null,"turns":2}],"memories":[null],"helped":false}');
INSERT INTO "seatings" VALUES('07fd7e28adb2','{"game":"2048","first":"{\"qipai\":1,\"game\":\"2048\",\"version\":1,\"setup\":{},\"players\":[]}","invite":"eefb73391561b361edea5a263b928b5e","speed":null,"clock":0,"closed":false,"hand":1,"guests":0,"chairs":[{"player":"human","person":{"number":0,"name":"Ann","live":false},"token":"5681a1a884a768bffea4af220b271317","autoplay":false,"next":null,"turns":0}],"memories":null,"helped":false}');
INSERT INTO "seatings" VALUES('44e4f13794d0','{"game":"holdem","first":"{\"qipai\":1,\"game\":\"holdem\",\"version\":1,\"setup\":{\"rules\":{\"stack\":10000,\"small_blind\":50,\"big_blind\":100,\"ante\":0,\"rebuy\":true},\"places\":[{\"stack\":10000,\"bought\":10000,\"blind\":50},{\"stack\":10000,\"bought\":10000,\"blind\":100}],\"button\":0,\"big\":1},\"players\":[]}","invite":"553c04bac334408c972d3d464d4abe18","speed":null,"clock":0,"closed":false,"hand":3,"guests":0,"chairs":[{"player":"human","person":{"number":0,"name":"Ann","live":false},"token":"ae9dfcf1f6a23372089c804c6c71a83a","autoplay":false,"next":null,"turns":2},{"player":"station","person":null,"token":null,"autoplay":false,"next":null,"turns":1}],"memories":[{"habits":[{"plays":{"done":0,"chances":2},"raises":{"done":0,"chances":2},"shoves":{"done":0,"chances":2},"bets":{"done":0,"chances":0},"folds":{"done":0,"chances":0}},{"plays":{"done":1,"chances":1},"raises":{"done":1,"chances":1},"shoves":{"done":0,"chances":1},"bets":{"done":0,"chances":0},"folds":{"done":0,"chances":0}},{"plays":{"done":0,"chances":0},"raises":{"done":0,"chances":0},"shoves":{"done":0,"chances":0},"bets":{"done":0,"chances":0},"folds":{"done":0,"chances":0}},{"plays":{"done":0,"chances":0},"raises":{"done":0,"chances":0},"shoves":{"done":0,"chances":0},"bets":{"done":0,"chances":0},"folds":{"done":0,"chances":0}},{"plays":{"done":0,"chances":0},"raises":{"done":0,"chances":0},"shoves":{"done":0,"chances":0},"bets":{"done":0,"chances":0},"folds":{"done":0,"chances":0}},{"plays":{"done":0,"chances":0},"raises":{"done":0,"chances":0},"shoves":{"done":0,"chances":0},"bets":{"done":0,"chances":0},"folds":{"done":0,"chances":0}},{"plays":{"done":0,"chances":0},"raises":{"done":0,"chances":0},"shoves":{"done":0,"chances":0},"bets":{"done":0,"chances":0},"folds":{"done":0,"chances":0}},{"plays":{"done":0,"chances":0},"raises":{"done":0,"chances":0},"shoves":{"done":0,"chances":0},"bets":{"done":0,"chances":0},"folds":{"done":0,"chances":0}},{"plays":{"done":0,"chances":0},"raises":{"done":0,"chances":0},"shoves":{"done":0,"chances":0},"bets":{"done":0,"chances":0},"folds":{"done":0,"chances":0}}],"stories":[{"entry":"fold","raises":1,"behind":0,"size":1.0,"pressure":0.0},{"entry":"raise","raises":1,"behind":1,"size":2.5,"pressure":0.0},{"entry":null,"raises":0,"behind":0,"size":0.0,"pressure":0.0},{"entry":null,"raises":0,"behind":0,"size":0.0,"pressure":0.0},{"entry":null,"raises":0,"behind":0,"size":0.0,"pressure":0.0},{"entry":null,"raises":0,"behind":0,"size":0.0,"pressure":0.0},{"entry":null,"raises":0,"behind":0,"size":0.0,"pressure":0.0},{"entry":null,"raises":0,"behind":0,"size":0.0,"pressure":0.0},{"entry":null,"raises":0,"behind":0,"size":0.0,"pressure":0.0}],"raises":1,"initiative":1,"flopped":false,"big_blind":100},{"habits":[{"plays":{"done":0,"chances":2},"raises":{"done":0,"chances":2},"shoves":{"done":0,"chances":2},"bets":{"done":0,"chances":0},"folds":{"done":0,"chances":0}},{"plays":{"done":1,"chances":1},"raises":{"done":1,"chances":1},"shoves":{"done":0,"chances":1},"bets":{"done":0,"chances":0},"folds":{"done":0,"chances":0}},{"plays":{"done":0,"chances":0},"raises":{"done":0,"chances":0},"shoves":{"done":0,"chances":0},"bets":{"done":0,"chances":0},"folds":{"done":0,"chances":0}},{"plays":{"done":0,"chances":0},"raises":{"done":0,"chances":0},"shoves":{"done":0,"chances":0},"bets":{"done":0,"chances":0},"folds":{"done":0,"chances":0}},{"plays":{"done":0,"chances":0},"raises":{"done":0,"chances":0},"shoves":{"done":0,"chances":0},"bets":{"done":0,"chances":0},"folds":{"done":0,"chances":0}},{"plays":{"done":0,"chances":0},"raises":{"done":0,"chances":0},"shoves":{"done":0,"chances":0},"bets":{"done":0,"chances":0},"folds":{"done":0,"chances":0}},{"plays":{"done":0,"chances":0},"raises":{"done":0,"chances":0},"shoves":{"done":0,"chances":0},"bets":{"done":0,"chances":0},"folds":{"done":0,"chances":0}},{"plays":{"done":0,"chances":0},"raises":{"done":0,"chances":0},"shoves":{"done":0,"chances":0},"bets":{"done":0,"chances":0},"folds":{"done":0,"chances":0}},{"plays":{"done":0,"chances":0},"raises":{"done":0,"chances":0},"shoves":{"done":0,"chances":0},"bets":{"done":0,"chances":0},"folds":{"done":0,"chances":0}}],"stories":[{"entry":"fold","raises":1,"behind":0,"size":1.0,"pressure":0.0},{"entry":"raise","raises":1,"behind":1,"size":2.5,"pressure":0.0},{"entry":null,"raises":0,"behind":0,"size":0.0,"pressure":0.0},{"entry":null,"raises":0,"behind":0,"size":0.0,"pressure":0.0},{"entry":null,"raises":0,"behind":0,"size":0.0,"pressure":0.0},{"entry":null,"raises":0,"behind":0,"size":0.0,"pressure":0.0},{"entry":null,"raises":0,"behind":0,"size":0.0,"pressure":0.0},{"entry":null,"raises":0,"behind":0,"size":0.0,"pressure":0.0},{"entry":null,"raises":0,"behind":0,"size":0.0,"pressure":0.0}],"raises":1,"initiative":1,"flopped":false,"big_blind":100}],"helped":false}');
CREATE TABLE steps (
  id TEXT NOT NULL,
  hand INTEGER NOT NULL,
  number INTEGER NOT NULL,
  line TEXT NOT NULL,
  PRIMARY KEY (id, hand, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "steps" VALUES('07fd7e28adb2',1,1,'{"draw":{"cell":2,"tile":2}}');
INSERT INTO "steps" VALUES('07fd7e28adb2',1,2,'{"draw":{"cell":4,"tile":2}}');
INSERT INTO "steps" VALUES('07fd7e28adb2',1,3,'{"seat":0,"move":"left"}');
INSERT INTO "steps" VALUES('07fd7e28adb2',1,4,'{"draw":{"cell":10,"tile":2}}');
INSERT INTO "steps" VALUES('07fd7e28adb2',1,5,'{"seat":0,"move":"left"}');
INSERT INTO "steps" VALUES('07fd7e28adb2',1,6,'{"draw":{"cell":11,"tile":2}}');
INSERT INTO "steps" VALUES('07fd7e28adb2',1,7,'{"undo":true}');
INSERT INTO "steps" VALUES('44e4f13794d0',1,1,'{"draw":{"holes":["JcAs","8s4h"]}}');
INSERT INTO "steps" VALUES('44e4f13794d0',1,2,'{"seat":0,"move":"f"}');
INSERT INTO "steps" VALUES('44e4f13794d0',2,1,'{"draw":{"holes":["3cTs","AsJc"]}}');
INSERT INTO "steps" VALUES('44e4f13794d0',2,2,'{"seat":1,"move":"cbr 250"}');
INSERT INTO "steps" VALUES('44e4f13794d0',2,3,'{"seat":0,"move":"f"}');
INSERT INTO "steps" VALUES('44e4f13794d0',3,1,'{"draw":{"holes":["8d3c","5sKd"]}}');
INSERT INTO "steps" VALUES('9ea5afcd798d',1,1,'{"draw":["177359.B.832.3B4.5.46M611MF22M","977528.B.1B4.136.3.1536MM42MF2","927248.B.154.373.3.B1M665MFM21","359237.5.7B2.486.3.B6M411MF12M"]}');
INSERT INTO "steps" VALUES('9ea5afcd798d',1,2,'{"seat":1,"move":{"ready":"639571.1.B82.27B.3.5641M3M24FM"}}');
INSERT INTO "steps" VALUES('9ea5afcd798d',1,3,'{"seat":2,"move":{"ready":"973187.6.BB5.154.3.1422M632MFM"}}');
INSERT INTO "steps" VALUES('9ea5afcd798d',1,4,'{"seat":3,"move":{"ready":"437931.B.712.8B4.5.61M523MFM26"}}');
INSERT INTO "steps" VALUES('9ea5afcd798d',1,5,'{"seat":0,"move":{"ready":"177359.B.832.3B4.5.46M611MF22M"}}');
INSERT INTO "steps" VALUES('9ea5afcd798d',1,6,'{"seat":0,"move":{"move":[[11,6],[6,5]]}}');
INSERT INTO "steps" VALUES('9ea5afcd798d',1,7,'{"seat":1,"move":{"move":[[10,12],[9,12]]}}');
INSERT INTO "steps" VALUES('9ea5afcd798d',1,8,'{"seat":2,"move":{"move":[[5,10],[6,11]]}}');
INSERT INTO "steps" VALUES('9ea5afcd798d',1,9,'{"seat":3,"move":{"move":[[6,5],[6,8]]}}');
INSERT INTO "steps" VALUES('d9d03133729a',1,1,'{"draw":{"hands":["345588899TJQQKKAA","334467777JJJQA22R","3455666899TQKK22B"],"kitty":"TTA","first":2}}');
INSERT INTO "steps" VALUES('d9d03133729a',1,2,'{"seat":2,"move":"bid 2"}');
INSERT INTO "steps" VALUES('d9d03133729a',1,3,'{"seat":0,"move":"pass"}');
INSERT INTO "steps" VALUES('d9d03133729a',1,4,'{"seat":1,"move":"bid 3"}');
INSERT INTO "steps" VALUES('d9d03133729a',1,5,'{"seat":1,"move":"33"}');
INSERT INTO "steps" VALUES('d9d03133729a',1,6,'{"seat":2,"move":"55"}');
INSERT INTO "steps" VALUES('d9d03133729a',1,7,'{"seat":0,"move":"pass"}');
INSERT INTO "steps" VALUES('d9d03133729a',1,8,'{"seat":1,"move":"77"}');
INSERT INTO "steps" VALUES('d9d03133729a',1,9,'{"seat":2,"move":"99"}');
INSERT INTO "steps" VALUES('deb86d4d8230',1,1,'{"seat":0,"move":{"bet":5}}');
INSERT INTO "steps" VALUES('deb86d4d8230',1,2,'{"draw":{"deal":{"player":["6h","Js"],"up":"7c","hole":"Kc"}}}');
INSERT INTO "steps" VALUES('deb86d4d8230',1,3,'{"seat":0,"move":"hit"}');
INSERT INTO "steps" VALUES('deb86d4d8230',1,4,'{"draw":{"card":"Ts"}}');
CREATE TABLE tables (
  id TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  hand INTEGER NOT NULL,
  closed INTEGER NOT NULL,
  playing INTEGER NOT NULL,
  updated INTEGER NOT NULL
) STRICT;
INSERT INTO "tables" VALUES('d9d03133729a','doudizhu',1,0,1,1798216086);
INSERT INTO "tables" VALUES('9ea5afcd798d','junqi',1,0,1,1798216086);
INSERT INTO "tables" VALUES('deb86d4d8230','blackjack',2,0,1,1798216086);
INSERT INTO "tables" VALUES('07fd7e28adb2','2048',1,0,1,1798216086);
INSERT INTO "tables" VALUES('44e4f13794d0','holdem',3,0,1,1798216086);
COMMIT;
PRAGMA user_version = 1;
