BEGIN TRANSACTION;
CREATE TABLE "accounts_account" ("player_id" varchar(32) NOT NULL PRIMARY KEY REFERENCES "clearfield_player" ("id") DEFERRABLE INITIALLY DEFERRED, "handle" varchar(32) NOT NULL, "created" datetime NOT NULL, "code_hash" varchar(64) NOT NULL, "code_made" datetime NULL, "codes_made" integer unsigned NOT NULL CHECK ("codes_made" >= 0));
INSERT INTO "accounts_account" VALUES('1bcaff82c51832a24e636875bfcb683a','e8a2785bb41ed68ef37c5f16a9c64e6f','2026-12-31 03:18:08.162005','a625a3b3ad09e9bb5cdeee8f80aa98f28f40831e40535134a2d52c6ab58a8c4d','2026-12-31 03:18:08.164071',1);
CREATE TABLE "accounts_device" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "session_key" varchar(40) NOT NULL UNIQUE, "previous_key" varchar(40) NOT NULL, "label" varchar(40) NOT NULL, "signed_in" datetime NOT NULL, "account_id" varchar(32) NOT NULL REFERENCES "accounts_account" ("player_id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_device" VALUES(1,'407ddf44ec7c5c0fc2c547c9c6aef9609b250e66','','/','2026-12-31 03:18:08.163507','1bcaff82c51832a24e636875bfcb683a');
CREATE TABLE "accounts_pass" ("token_hash" varchar(64) NOT NULL PRIMARY KEY, "expires" datetime NOT NULL, "used" bool NOT NULL, "account_id" varchar(32) NOT NULL REFERENCES "accounts_account" ("player_id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "accounts_passkey" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "credential_id" varchar(1364) NOT NULL UNIQUE, "public_key" text NOT NULL, "sign_count" bigint unsigned NOT NULL CHECK ("sign_count" >= 0), "label" varchar(40) NOT NULL, "created" datetime NOT NULL, "used" datetime NULL, "account_id" varchar(32) NOT NULL REFERENCES "accounts_account" ("player_id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_usage','Can add usage');
INSERT INTO "auth_permission" VALUES(2,1,'change_usage','Can change usage');
INSERT INTO "auth_permission" VALUES(3,1,'delete_usage','Can delete usage');
INSERT INTO "auth_permission" VALUES(4,1,'view_usage','Can view usage');
INSERT INTO "auth_permission" VALUES(5,2,'add_player','Can add player');
INSERT INTO "auth_permission" VALUES(6,2,'change_player','Can change player');
INSERT INTO "auth_permission" VALUES(7,2,'delete_player','Can delete player');
INSERT INTO "auth_permission" VALUES(8,2,'view_player','Can view player');
INSERT INTO "auth_permission" VALUES(9,3,'add_appearance','Can add appearance');
INSERT INTO "auth_permission" VALUES(10,3,'change_appearance','Can change appearance');
INSERT INTO "auth_permission" VALUES(11,3,'delete_appearance','Can delete appearance');
INSERT INTO "auth_permission" VALUES(12,3,'view_appearance','Can view appearance');
INSERT INTO "auth_permission" VALUES(13,4,'add_erasure','Can add erasure');
INSERT INTO "auth_permission" VALUES(14,4,'change_erasure','Can change erasure');
INSERT INTO "auth_permission" VALUES(15,4,'delete_erasure','Can delete erasure');
INSERT INTO "auth_permission" VALUES(16,4,'view_erasure','Can view erasure');
INSERT INTO "auth_permission" VALUES(17,5,'add_dailyboard','Can add daily board');
INSERT INTO "auth_permission" VALUES(18,5,'change_dailyboard','Can change daily board');
INSERT INTO "auth_permission" VALUES(19,5,'delete_dailyboard','Can delete daily board');
INSERT INTO "auth_permission" VALUES(20,5,'view_dailyboard','Can view daily board');
INSERT INTO "auth_permission" VALUES(21,6,'add_displayname','Can add display name');
INSERT INTO "auth_permission" VALUES(22,6,'change_displayname','Can change display name');
INSERT INTO "auth_permission" VALUES(23,6,'delete_displayname','Can delete display name');
INSERT INTO "auth_permission" VALUES(24,6,'view_displayname','Can view display name');
INSERT INTO "auth_permission" VALUES(25,7,'add_run','Can add run');
INSERT INTO "auth_permission" VALUES(26,7,'change_run','Can change run');
INSERT INTO "auth_permission" VALUES(27,7,'delete_run','Can delete run');
INSERT INTO "auth_permission" VALUES(28,7,'view_run','Can view run');
INSERT INTO "auth_permission" VALUES(29,8,'add_movechunk','Can add move chunk');
INSERT INTO "auth_permission" VALUES(30,8,'change_movechunk','Can change move chunk');
INSERT INTO "auth_permission" VALUES(31,8,'delete_movechunk','Can delete move chunk');
INSERT INTO "auth_permission" VALUES(32,8,'view_movechunk','Can view move chunk');
INSERT INTO "auth_permission" VALUES(33,9,'add_entry','Can add entry');
INSERT INTO "auth_permission" VALUES(34,9,'change_entry','Can change entry');
INSERT INTO "auth_permission" VALUES(35,9,'delete_entry','Can delete entry');
INSERT INTO "auth_permission" VALUES(36,9,'view_entry','Can view entry');
INSERT INTO "auth_permission" VALUES(37,10,'add_preferences','Can add preferences');
INSERT INTO "auth_permission" VALUES(38,10,'change_preferences','Can change preferences');
INSERT INTO "auth_permission" VALUES(39,10,'delete_preferences','Can delete preferences');
INSERT INTO "auth_permission" VALUES(40,10,'view_preferences','Can view preferences');
INSERT INTO "auth_permission" VALUES(41,11,'add_profile','Can add profile');
INSERT INTO "auth_permission" VALUES(42,11,'change_profile','Can change profile');
INSERT INTO "auth_permission" VALUES(43,11,'delete_profile','Can delete profile');
INSERT INTO "auth_permission" VALUES(44,11,'view_profile','Can view profile');
INSERT INTO "auth_permission" VALUES(45,12,'add_ban','Can add ban');
INSERT INTO "auth_permission" VALUES(46,12,'change_ban','Can change ban');
INSERT INTO "auth_permission" VALUES(47,12,'delete_ban','Can delete ban');
INSERT INTO "auth_permission" VALUES(48,12,'view_ban','Can view ban');
INSERT INTO "auth_permission" VALUES(49,13,'add_handover','Can add handover');
INSERT INTO "auth_permission" VALUES(50,13,'change_handover','Can change handover');
INSERT INTO "auth_permission" VALUES(51,13,'delete_handover','Can delete handover');
INSERT INTO "auth_permission" VALUES(52,13,'view_handover','Can view handover');
INSERT INTO "auth_permission" VALUES(53,14,'add_challenge','Can add challenge');
INSERT INTO "auth_permission" VALUES(54,14,'change_challenge','Can change challenge');
INSERT INTO "auth_permission" VALUES(55,14,'delete_challenge','Can delete challenge');
INSERT INTO "auth_permission" VALUES(56,14,'view_challenge','Can view challenge');
INSERT INTO "auth_permission" VALUES(57,15,'add_attempt','Can add attempt');
INSERT INTO "auth_permission" VALUES(58,15,'change_attempt','Can change attempt');
INSERT INTO "auth_permission" VALUES(59,15,'delete_attempt','Can delete attempt');
INSERT INTO "auth_permission" VALUES(60,15,'view_attempt','Can view attempt');
INSERT INTO "auth_permission" VALUES(61,16,'add_playerrating','Can add player rating');
INSERT INTO "auth_permission" VALUES(62,16,'change_playerrating','Can change player rating');
INSERT INTO "auth_permission" VALUES(63,16,'delete_playerrating','Can delete player rating');
INSERT INTO "auth_permission" VALUES(64,16,'view_playerrating','Can view player rating');
INSERT INTO "auth_permission" VALUES(65,17,'add_puzzle','Can add puzzle');
INSERT INTO "auth_permission" VALUES(66,17,'change_puzzle','Can change puzzle');
INSERT INTO "auth_permission" VALUES(67,17,'delete_puzzle','Can delete puzzle');
INSERT INTO "auth_permission" VALUES(68,17,'view_puzzle','Can view puzzle');
INSERT INTO "auth_permission" VALUES(69,18,'add_try','Can add try');
INSERT INTO "auth_permission" VALUES(70,18,'change_try','Can change try');
INSERT INTO "auth_permission" VALUES(71,18,'delete_try','Can delete try');
INSERT INTO "auth_permission" VALUES(72,18,'view_try','Can view try');
INSERT INTO "auth_permission" VALUES(73,19,'add_currentpuzzle','Can add current puzzle');
INSERT INTO "auth_permission" VALUES(74,19,'change_currentpuzzle','Can change current puzzle');
INSERT INTO "auth_permission" VALUES(75,19,'delete_currentpuzzle','Can delete current puzzle');
INSERT INTO "auth_permission" VALUES(76,19,'view_currentpuzzle','Can view current puzzle');
INSERT INTO "auth_permission" VALUES(77,20,'add_race','Can add race');
INSERT INTO "auth_permission" VALUES(78,20,'change_race','Can change race');
INSERT INTO "auth_permission" VALUES(79,20,'delete_race','Can delete race');
INSERT INTO "auth_permission" VALUES(80,20,'view_race','Can view race');
INSERT INTO "auth_permission" VALUES(81,21,'add_racer','Can add racer');
INSERT INTO "auth_permission" VALUES(82,21,'change_racer','Can change racer');
INSERT INTO "auth_permission" VALUES(83,21,'delete_racer','Can delete racer');
INSERT INTO "auth_permission" VALUES(84,21,'view_racer','Can view racer');
INSERT INTO "auth_permission" VALUES(85,22,'add_room','Can add room');
INSERT INTO "auth_permission" VALUES(86,22,'change_room','Can change room');
INSERT INTO "auth_permission" VALUES(87,22,'delete_room','Can delete room');
INSERT INTO "auth_permission" VALUES(88,22,'view_room','Can view room');
INSERT INTO "auth_permission" VALUES(89,23,'add_member','Can add member');
INSERT INTO "auth_permission" VALUES(90,23,'change_member','Can change member');
INSERT INTO "auth_permission" VALUES(91,23,'delete_member','Can delete member');
INSERT INTO "auth_permission" VALUES(92,23,'view_member','Can view member');
INSERT INTO "auth_permission" VALUES(93,24,'add_loss','Can add loss');
INSERT INTO "auth_permission" VALUES(94,24,'change_loss','Can change loss');
INSERT INTO "auth_permission" VALUES(95,24,'delete_loss','Can delete loss');
INSERT INTO "auth_permission" VALUES(96,24,'view_loss','Can view loss');
INSERT INTO "auth_permission" VALUES(97,25,'add_review','Can add review');
INSERT INTO "auth_permission" VALUES(98,25,'change_review','Can change review');
INSERT INTO "auth_permission" VALUES(99,25,'delete_review','Can delete review');
INSERT INTO "auth_permission" VALUES(100,25,'view_review','Can view review');
INSERT INTO "auth_permission" VALUES(101,26,'add_sharedboard','Can add shared board');
INSERT INTO "auth_permission" VALUES(102,26,'change_sharedboard','Can change shared board');
INSERT INTO "auth_permission" VALUES(103,26,'delete_sharedboard','Can delete shared board');
INSERT INTO "auth_permission" VALUES(104,26,'view_sharedboard','Can view shared board');
INSERT INTO "auth_permission" VALUES(105,27,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(106,27,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(107,27,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(108,27,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(109,28,'add_image','Can add image');
INSERT INTO "auth_permission" VALUES(110,28,'change_image','Can change image');
INSERT INTO "auth_permission" VALUES(111,28,'delete_image','Can delete image');
INSERT INTO "auth_permission" VALUES(112,28,'view_image','Can view image');
INSERT INTO "auth_permission" VALUES(113,29,'add_installation','Can add installation');
INSERT INTO "auth_permission" VALUES(114,29,'change_installation','Can change installation');
INSERT INTO "auth_permission" VALUES(115,29,'delete_installation','Can delete installation');
INSERT INTO "auth_permission" VALUES(116,29,'view_installation','Can view installation');
INSERT INTO "auth_permission" VALUES(117,30,'add_article','Can add article');
INSERT INTO "auth_permission" VALUES(118,30,'change_article','Can change article');
INSERT INTO "auth_permission" VALUES(119,30,'delete_article','Can delete article');
INSERT INTO "auth_permission" VALUES(120,30,'view_article','Can view article');
INSERT INTO "auth_permission" VALUES(121,31,'add_oldslug','Can add old slug');
INSERT INTO "auth_permission" VALUES(122,31,'change_oldslug','Can change old slug');
INSERT INTO "auth_permission" VALUES(123,31,'delete_oldslug','Can delete old slug');
INSERT INTO "auth_permission" VALUES(124,31,'view_oldslug','Can view old slug');
INSERT INTO "auth_permission" VALUES(125,32,'add_dailyreads','Can add daily reads');
INSERT INTO "auth_permission" VALUES(126,32,'change_dailyreads','Can change daily reads');
INSERT INTO "auth_permission" VALUES(127,32,'delete_dailyreads','Can delete daily reads');
INSERT INTO "auth_permission" VALUES(128,32,'view_dailyreads','Can view daily reads');
INSERT INTO "auth_permission" VALUES(129,33,'add_tag','Can add tag');
INSERT INTO "auth_permission" VALUES(130,33,'change_tag','Can change tag');
INSERT INTO "auth_permission" VALUES(131,33,'delete_tag','Can delete tag');
INSERT INTO "auth_permission" VALUES(132,33,'view_tag','Can view tag');
INSERT INTO "auth_permission" VALUES(133,34,'add_policy','Can add settings');
INSERT INTO "auth_permission" VALUES(134,34,'change_policy','Can change settings');
INSERT INTO "auth_permission" VALUES(135,34,'delete_policy','Can delete settings');
INSERT INTO "auth_permission" VALUES(136,34,'view_policy','Can view settings');
INSERT INTO "auth_permission" VALUES(137,35,'add_thread','Can add thread');
INSERT INTO "auth_permission" VALUES(138,35,'change_thread','Can change thread');
INSERT INTO "auth_permission" VALUES(139,35,'delete_thread','Can delete thread');
INSERT INTO "auth_permission" VALUES(140,35,'view_thread','Can view thread');
INSERT INTO "auth_permission" VALUES(141,36,'add_comment','Can add comment');
INSERT INTO "auth_permission" VALUES(142,36,'change_comment','Can change comment');
INSERT INTO "auth_permission" VALUES(143,36,'delete_comment','Can delete comment');
INSERT INTO "auth_permission" VALUES(144,36,'view_comment','Can view comment');
INSERT INTO "auth_permission" VALUES(145,37,'add_block','Can add blocked writer');
INSERT INTO "auth_permission" VALUES(146,37,'change_block','Can change blocked writer');
INSERT INTO "auth_permission" VALUES(147,37,'delete_block','Can delete blocked writer');
INSERT INTO "auth_permission" VALUES(148,37,'view_block','Can view blocked writer');
INSERT INTO "auth_permission" VALUES(149,38,'add_link','Can add link');
INSERT INTO "auth_permission" VALUES(150,38,'change_link','Can change link');
INSERT INTO "auth_permission" VALUES(151,38,'delete_link','Can delete link');
INSERT INTO "auth_permission" VALUES(152,38,'view_link','Can view link');
INSERT INTO "auth_permission" VALUES(153,39,'add_notice','Can add notice');
INSERT INTO "auth_permission" VALUES(154,39,'change_notice','Can change notice');
INSERT INTO "auth_permission" VALUES(155,39,'delete_notice','Can delete notice');
INSERT INTO "auth_permission" VALUES(156,39,'view_notice','Can view notice');
INSERT INTO "auth_permission" VALUES(157,40,'add_report','Can add report');
INSERT INTO "auth_permission" VALUES(158,40,'change_report','Can change report');
INSERT INTO "auth_permission" VALUES(159,40,'delete_report','Can delete report');
INSERT INTO "auth_permission" VALUES(160,40,'view_report','Can view report');
INSERT INTO "auth_permission" VALUES(161,41,'add_erased','Can add erased');
INSERT INTO "auth_permission" VALUES(162,41,'change_erased','Can change erased');
INSERT INTO "auth_permission" VALUES(163,41,'delete_erased','Can delete erased');
INSERT INTO "auth_permission" VALUES(164,41,'view_erased','Can view erased');
INSERT INTO "auth_permission" VALUES(165,42,'add_replynotice','Can add reply notice');
INSERT INTO "auth_permission" VALUES(166,42,'change_replynotice','Can change reply notice');
INSERT INTO "auth_permission" VALUES(167,42,'delete_replynotice','Can delete reply notice');
INSERT INTO "auth_permission" VALUES(168,42,'view_replynotice','Can view reply notice');
INSERT INTO "auth_permission" VALUES(169,43,'add_subscription','Can add subscription');
INSERT INTO "auth_permission" VALUES(170,43,'change_subscription','Can change subscription');
INSERT INTO "auth_permission" VALUES(171,43,'delete_subscription','Can delete subscription');
INSERT INTO "auth_permission" VALUES(172,43,'view_subscription','Can view subscription');
INSERT INTO "auth_permission" VALUES(173,44,'add_account','Can add account');
INSERT INTO "auth_permission" VALUES(174,44,'change_account','Can change account');
INSERT INTO "auth_permission" VALUES(175,44,'delete_account','Can delete account');
INSERT INTO "auth_permission" VALUES(176,44,'view_account','Can view account');
INSERT INTO "auth_permission" VALUES(177,45,'add_device','Can add device');
INSERT INTO "auth_permission" VALUES(178,45,'change_device','Can change device');
INSERT INTO "auth_permission" VALUES(179,45,'delete_device','Can delete device');
INSERT INTO "auth_permission" VALUES(180,45,'view_device','Can view device');
INSERT INTO "auth_permission" VALUES(181,46,'add_pass','Can add pass');
INSERT INTO "auth_permission" VALUES(182,46,'change_pass','Can change pass');
INSERT INTO "auth_permission" VALUES(183,46,'delete_pass','Can delete pass');
INSERT INTO "auth_permission" VALUES(184,46,'view_pass','Can view pass');
INSERT INTO "auth_permission" VALUES(185,47,'add_passkey','Can add passkey');
INSERT INTO "auth_permission" VALUES(186,47,'change_passkey','Can change passkey');
INSERT INTO "auth_permission" VALUES(187,47,'delete_passkey','Can delete passkey');
INSERT INTO "auth_permission" VALUES(188,47,'view_passkey','Can view passkey');
INSERT INTO "auth_permission" VALUES(189,48,'add_day','Can add day');
INSERT INTO "auth_permission" VALUES(190,48,'change_day','Can change day');
INSERT INTO "auth_permission" VALUES(191,48,'delete_day','Can delete day');
INSERT INTO "auth_permission" VALUES(192,48,'view_day','Can view day');
INSERT INTO "auth_permission" VALUES(193,49,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(194,49,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(195,49,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(196,49,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(197,50,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(198,50,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(199,50,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(200,50,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(201,51,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(202,51,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(203,51,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(204,51,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(205,52,'add_user','Can add user');
INSERT INTO "auth_permission" VALUES(206,52,'change_user','Can change user');
INSERT INTO "auth_permission" VALUES(207,52,'delete_user','Can delete user');
INSERT INTO "auth_permission" VALUES(208,52,'view_user','Can view user');
INSERT INTO "auth_permission" VALUES(209,53,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(210,53,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(211,53,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(212,53,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(213,54,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(214,54,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(215,54,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(216,54,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(217,55,'add_accessattempt','Can add access attempt');
INSERT INTO "auth_permission" VALUES(218,55,'change_accessattempt','Can change access attempt');
INSERT INTO "auth_permission" VALUES(219,55,'delete_accessattempt','Can delete access attempt');
INSERT INTO "auth_permission" VALUES(220,55,'view_accessattempt','Can view access attempt');
INSERT INTO "auth_permission" VALUES(221,56,'add_accesslog','Can add access log');
INSERT INTO "auth_permission" VALUES(222,56,'change_accesslog','Can change access log');
INSERT INTO "auth_permission" VALUES(223,56,'delete_accesslog','Can delete access log');
INSERT INTO "auth_permission" VALUES(224,56,'view_accesslog','Can view access log');
INSERT INTO "auth_permission" VALUES(225,57,'add_accessfailurelog','Can add access failure');
INSERT INTO "auth_permission" VALUES(226,57,'change_accessfailurelog','Can change access failure');
INSERT INTO "auth_permission" VALUES(227,57,'delete_accessfailurelog','Can delete access failure');
INSERT INTO "auth_permission" VALUES(228,57,'view_accessfailurelog','Can view access failure');
INSERT INTO "auth_permission" VALUES(229,58,'add_accessattemptexpiration','Can add access attempt expiration');
INSERT INTO "auth_permission" VALUES(230,58,'change_accessattemptexpiration','Can change access attempt expiration');
INSERT INTO "auth_permission" VALUES(231,58,'delete_accessattemptexpiration','Can delete access attempt expiration');
INSERT INTO "auth_permission" VALUES(232,58,'view_accessattemptexpiration','Can view access attempt expiration');
CREATE TABLE "auth_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "first_name" varchar(150) NOT NULL);
INSERT INTO "auth_user" VALUES(1,'pbkdf2_sha256$1000000$CqY4TyNzz0LA6luLitCqvN$b92BlsjHNXA+Ti0sXvJnCbq5G0e4H72NAmu9LG+pnuw=',NULL,1,'owner','','',1,1,'2026-12-31 03:18:01.855484','');
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "axes_accessattempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "get_data" text NOT NULL, "post_data" text NOT NULL, "failures_since_start" integer unsigned NOT NULL CHECK ("failures_since_start" >= 0));
CREATE TABLE "axes_accessattemptexpiration" ("access_attempt_id" integer NOT NULL PRIMARY KEY REFERENCES "axes_accessattempt" ("id") DEFERRABLE INITIALLY DEFERRED, "expires_at" datetime NOT NULL);
CREATE TABLE "axes_accessfailurelog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "locked_out" bool NOT NULL);
CREATE TABLE "axes_accesslog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "logout_time" datetime NULL, "session_hash" varchar(64) NOT NULL);
CREATE TABLE "challenges_attempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "game" varchar(24) NOT NULL, "sent" bool NOT NULL, "player_id" varchar(32) NOT NULL REFERENCES "clearfield_player" ("id") DEFERRABLE INITIALLY DEFERRED, "challenge_id" varchar(12) NOT NULL REFERENCES "challenges_challenge" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_attempt" UNIQUE ("player_id", "challenge_id"));
INSERT INTO "challenges_attempt" VALUES(1,'1e7ebc825b0426a2f63d',1,'43dee698eccf4cbe9cdc8773ec9bcb7b','b05f2cee9120');
INSERT INTO "challenges_attempt" VALUES(2,'98a0d6a1d2c81f82bae3',0,'1bcaff82c51832a24e636875bfcb683a','b05f2cee9120');
CREATE TABLE "challenges_challenge" ("id" varchar(12) NOT NULL PRIMARY KEY, "level" varchar(12) NOT NULL, "rows" smallint unsigned NOT NULL CHECK ("rows" >= 0), "cols" smallint unsigned NOT NULL CHECK ("cols" >= 0), "mine_count" smallint unsigned NOT NULL CHECK ("mine_count" >= 0), "no_guess" bool NOT NULL, "layout" text NOT NULL, "first_square" varchar(9) NOT NULL, "created" datetime NOT NULL);
INSERT INTO "challenges_challenge" VALUES('b05f2cee9120','beginner',9,9,10,0,'IQAAABEGBIEAAg==','4,4','2026-12-31 03:18:03.064191');
CREATE TABLE "clearfield_appearance" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "tagline" varchar(120) NOT NULL, "accent" varchar(7) NOT NULL, "menu_links" text NOT NULL, "footer_links" text NOT NULL, "logo_version" varchar(12) NOT NULL, "logo" BLOB NOT NULL);
INSERT INTO "clearfield_appearance" VALUES(1,'Mines, and 地雷','#7a3cc8','About /about/','','020ae7dda2c7',X'89504E470D0A1A0A0000000D49484452000002000000020008020000007B1A43AD0000071D49444154789CEDD5310100200CC03040F9A42363471305FD7ACFCC01A0E76D0700B0C30000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020CA0000A20C0020EA031CAC05008C0A1C550000000049454E44AE426082');
CREATE TABLE "clearfield_erasure" ("player_id" varchar(32) NOT NULL PRIMARY KEY REFERENCES "clearfield_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "clearfield_erasure" VALUES('eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee');
CREATE TABLE "clearfield_player" ("id" varchar(32) NOT NULL PRIMARY KEY, "created" datetime NOT NULL) WITHOUT ROWID;
INSERT INTO "clearfield_player" VALUES('1bcaff82c51832a24e636875bfcb683a','2026-12-31 03:18:03.088418');
INSERT INTO "clearfield_player" VALUES('43dee698eccf4cbe9cdc8773ec9bcb7b','2026-12-31 03:18:02.881107');
INSERT INTO "clearfield_player" VALUES('805564ec6e33113a403699bb5fdf0c49','2026-12-31 03:17:51.651081');
INSERT INTO "clearfield_player" VALUES('c5470c797df7306b06cabb2d39444ca1','2026-12-31 03:17:51.607437');
INSERT INTO "clearfield_player" VALUES('eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee','2026-12-31 03:18:01.184048');
INSERT INTO "clearfield_player" VALUES('f56b1ba50d920b762c41f531fdf9e5f0','2026-12-31 03:18:03.288926');
CREATE TABLE "clearfield_usage" ("key" varchar(120) NOT NULL PRIMARY KEY, "count" integer NOT NULL, "ends" bigint NOT NULL);
INSERT INTO "clearfield_usage" VALUES('session:c1cde4644a0a6d3e12248b3ea52a052f',5,1798687671);
INSERT INTO "clearfield_usage" VALUES('day-visitors:c1cde4644a0a6d3e12248b3ea52a052f',5,1798773471);
INSERT INTO "clearfield_usage" VALUES('race:c5470c797df7306b06cabb2d39444ca1',3,1798687671);
INSERT INTO "clearfield_usage" VALUES('day-rooms:c1cde4644a0a6d3e12248b3ea52a052f',2,1798773471);
INSERT INTO "clearfield_usage" VALUES('day-games:c1cde4644a0a6d3e12248b3ea52a052f',16,1798773471);
INSERT INTO "clearfield_usage" VALUES('day-shared:c1cde4644a0a6d3e12248b3ea52a052f',1,1798773471);
INSERT INTO "clearfield_usage" VALUES('offline-game:c1cde4644a0a6d3e12248b3ea52a052f',2,1798690680);
INSERT INTO "clearfield_usage" VALUES('day-logs:c1cde4644a0a6d3e12248b3ea52a052f',103,1798773480);
INSERT INTO "clearfield_usage" VALUES('look-back:c5470c797df7306b06cabb2d39444ca1',1,1798687680);
INSERT INTO "clearfield_usage" VALUES('review:c1cde4644a0a6d3e12248b3ea52a052f',1,1798687681);
INSERT INTO "clearfield_usage" VALUES('challenge:43dee698eccf4cbe9cdc8773ec9bcb7b',1,1798687683);
INSERT INTO "clearfield_usage" VALUES('race:1bcaff82c51832a24e636875bfcb683a',2,1798687683);
INSERT INTO "clearfield_usage" VALUES('account:1bcaff82c51832a24e636875bfcb683a',1,1798687688);
INSERT INTO "clearfield_usage" VALUES('day-accounts:c1cde4644a0a6d3e12248b3ea52a052f',1,1798773488);
INSERT INTO "clearfield_usage" VALUES('look-back:43dee698eccf4cbe9cdc8773ec9bcb7b',1,1798687688);
INSERT INTO "clearfield_usage" VALUES('comment:43dee698eccf4cbe9cdc8773ec9bcb7b',2,1798687688);
INSERT INTO "clearfield_usage" VALUES('comment-address:c1cde4644a0a6d3e12248b3ea52a052f',2,1798687688);
INSERT INTO "clearfield_usage" VALUES('comment-day:c1cde4644a0a6d3e12248b3ea52a052f',2,1798773488);
CREATE TABLE "comments_block" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "visitor" varchar(32) NOT NULL UNIQUE, "address" varchar(32) NOT NULL, "address_seen" datetime NOT NULL, "created" datetime NOT NULL, "comment_id" bigint NULL REFERENCES "comments_comment" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "comments_comment" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "root" bigint NOT NULL, "name" varchar(60) NOT NULL, "body" text NOT NULL, "html" text NOT NULL, "by_owner" bool NOT NULL, "status" varchar(10) NOT NULL, "held_because" varchar(100) NOT NULL, "approved" bool NOT NULL, "listed" bool NOT NULL, "created" datetime NOT NULL, "edited" datetime NULL, "visitor" varchar(32) NOT NULL, "address" varchar(32) NOT NULL, "receipt" varchar(64) NOT NULL, "thread_id" varchar(40) NOT NULL REFERENCES "comments_thread" ("key") DEFERRABLE INITIALLY DEFERRED, "began" datetime NOT NULL, "form_copy" varchar(32) NOT NULL, "markup_version" smallint unsigned NOT NULL CHECK ("markup_version" >= 0), "origin" varchar(32) NOT NULL, "parent_id" bigint NULL REFERENCES "comments_comment" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "comments_comment" VALUES(1,1,'A reader','Flags earn nothing, 地雷 or not 🚩','<p>Flags earn nothing, 地雷 or not 🚩</p>',0,'published','',0,1,'2026-12-31 03:18:08.378556',NULL,'43dee698eccf4cbe9cdc8773ec9bcb7b','c1cde4644a0a6d3e12248b3ea52a052f','e9521cb028e801caa42f7aec13efb07a0d700a6d3e97cf00c0712f81dc7ed0a9','game:1','2026-12-31 03:18:08.378556','6359a43eb3eb71630ca95a3fe2904475',3,'',NULL);
INSERT INTO "comments_comment" VALUES(2,2,'A reader','It''s 3*3 and 5*5; <b>not bold</b>','<p>It''s 3*3 and 5*5; &lt;b&gt;not bold&lt;/b&gt;</p>',0,'published','',0,1,'2026-12-31 03:18:08.411306',NULL,'43dee698eccf4cbe9cdc8773ec9bcb7b','c1cde4644a0a6d3e12248b3ea52a052f','e8e415c81fb517fdc2cf26800b633a14bd325ff0ba76fdd1a9745d649dbb109c','game:1','2026-12-31 03:18:08.411306','44beb6f472b35e6e0bac852448bd4bbe',3,'',NULL);
CREATE TABLE "comments_erased" ("fingerprint" varchar(32) NOT NULL PRIMARY KEY);
CREATE TABLE "comments_link" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "digest" varchar(32) NOT NULL, "comment_id" bigint NOT NULL REFERENCES "comments_comment" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "comments_notice" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(10) NOT NULL, "site" text NOT NULL, "created" datetime NOT NULL, "due" datetime NOT NULL, "comment_id" bigint NOT NULL REFERENCES "comments_comment" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "comments_policy" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "hold_all" bool NOT NULL);
CREATE TABLE "comments_replynotice" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "due" datetime NULL, "first_tried" datetime NULL, "seen" bool NOT NULL, "player_id" varchar(32) NOT NULL, "reply_id" bigint NOT NULL UNIQUE REFERENCES "comments_comment" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "comments_report" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "visitor" varchar(32) NOT NULL, "settled" bool NOT NULL, "created" datetime NOT NULL, "comment_id" bigint NOT NULL REFERENCES "comments_comment" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "comments_one_report_each" UNIQUE ("comment_id", "visitor"));
CREATE TABLE "comments_subscription" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "due" datetime NULL, "first_tried" datetime NULL, "email" varchar(254) NOT NULL, "confirmed" bool NOT NULL, "asked" datetime NOT NULL, "confirm_key" varchar(32) NOT NULL UNIQUE, "stop_key" varchar(32) NOT NULL, "site" text NOT NULL, "player_id" varchar(32) NOT NULL REFERENCES "clearfield_player" ("id") DEFERRABLE INITIALLY DEFERRED, "language" varchar(35) NOT NULL, CONSTRAINT "comments_address_once" UNIQUE ("player_id", "stop_key"));
INSERT INTO "comments_subscription" VALUES(1,NULL,NULL,'reader@example.org',1,'2026-12-31 03:18:01.183602','cccccccccccccccccccccccccccccccc','ssssssssssssssssssssssssssssssss','https://example.org','c5470c797df7306b06cabb2d39444ca1','ja');
CREATE TABLE "comments_thread" ("key" varchar(40) NOT NULL PRIMARY KEY, "closed" bool NOT NULL, "published" integer unsigned NOT NULL CHECK ("published" >= 0), "listed" integer unsigned NOT NULL CHECK ("listed" >= 0));
INSERT INTO "comments_thread" VALUES('game:1',0,2,2);
CREATE TABLE "dashboard_day" ("day" date NOT NULL PRIMARY KEY, "counts" text NOT NULL CHECK ((JSON_VALID("counts") OR "counts" IS NULL)), "final" bool NOT NULL);
INSERT INTO "dashboard_day" VALUES('2026-12-31','{"players": 2, "races": 2}',0);
CREATE TABLE "devlog_article" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "title" varchar(200) NOT NULL, "slug" varchar(80) NOT NULL UNIQUE, "summary" text NOT NULL, "body" text NOT NULL, "byline" varchar(100) NOT NULL, "status" varchar(10) NOT NULL, "published_at" datetime NULL, "featured" bool NOT NULL, "uuid" char(32) NOT NULL, "updated_at" datetime NOT NULL, "html" text NOT NULL, "minutes" integer unsigned NOT NULL CHECK ("minutes" >= 0), "markup_version" smallint unsigned NOT NULL CHECK ("markup_version" >= 0), "language" varchar(35) NOT NULL, "imported_version" varchar(32) DEFAULT '' NOT NULL, "kind" varchar(10) DEFAULT 'article' NOT NULL, "search_text" text DEFAULT '' NOT NULL, "tags" varchar(1000) DEFAULT '' NOT NULL, "without_comments" bool DEFAULT 0 NOT NULL);
INSERT INTO "devlog_article" VALUES(1,'When losing was the best strategy','when-losing-was-the-best-strategy','In Neeraj Kotwani’s Minesweeper, flagging thirty safe squares and then stepping on a mine on purpose once scored 898. He fixed it and wrote about it. Here is why a score that pays for flags goes wrong, and why ours pays only for the squares you uncover.','Here is a bad way to play Minesweeper. Put flags on thirty squares that hold no mine. Then find a mine and step on it, on purpose.

In Neeraj Kotwani’s Minesweeper, that once scored **898 points**. The fastest way to score was to lose. He fixed it and wrote a devlog about it, and the credit for the story is his.

We know neither his formula nor what he wrote, so the rest of this article is our own reasoning. It is about the kind of flaw that such a score has, and about how the score on this site avoids it.

## Try it yourself

This board keeps two scores. One is ours. The other is an illustration that we made up: 10 points for each square you uncover, and 50 for each flag you plant. It is no guess at his formula, and it is not tuned to reach 898.

Uncover a square, plant a flag, and watch them both. Then let the button flag thirty safe squares for you, and blow yourself up.

::figure exploit

Thirty flags are worth 1,500 made-up points. A flawless Beginner game, with all 71 safe squares uncovered and all 10 mines flagged, is worth 1,210 of them. You can beat perfect play without reading a single number.

## A flag is only a claim

Paying for flags sounds fair. Finding mines is the point of the game, and a flag is how you show that you found one. But look at what the two basic moves really say.

**A flag says “I think there is a mine here.”** Anyone can say that, about any square, at no risk. The game does not check. It just draws a little flag.

**Uncovering says “I am so sure this is safe that I bet the game on it.”** The board checks at once, and if you were wrong, it is over.

The first is a claim. The second is evidence. Pay for claims and you will get claims, as many as a finger can tap, just as paying programmers by the line gets you very long programs.

## Why not pay only for correct flags?

It is the obvious cure, and it makes things worse. The game knows where the mines are. You do not. Once the score depends on whether a flag is right, the score knows too, and it is on your screen:

1. Flag any square.
2. Did the score go up? That is a mine.
3. Did it stay put? Take the flag off and uncover the square. It is safe.

You have built a mine detector, and nobody need ever think or lose again. A fine for wrong flags gives the mines away just as well: the detector now beeps in the other direction.

You could keep quiet and settle up when the game ends. That stops the leak, but then the winning move in a hopeless spot is to flag everything before you go. Add a fine to stop *that*, and you are tuning the odds of a side bet, and still underpaying the many good players who hardly flag at all.

> A score should pay only for what the player has proved, and depend only on what the player can already see.

## Pay for the squares

One number passes both tests: how many safe squares you have uncovered. So that is our score. Flags are your own notes. Plant them, pull them up or never use them, and it will not move by a point.

| Part | What it pays |
|---|---|
| Squares | 10 points for each safe square uncovered, doubled on Intermediate and tripled on Expert |
| Clear bonus | On a win only: half of what the squares paid |
| Speed bonus | On a win only: the clear bonus × par ÷ (par + your seconds), rounded down |

Par is 30 seconds on Beginner, 120 on Intermediate and 300 on Expert. Win Beginner in exactly 30 seconds and you get 710 for the squares, 355 for clearing them and 177 for speed: **1,242**.

The best possible loss there, one square short, is 700. The slowest possible win is 1,065. On the same level, any win beats any loss, and since the clock pays only on a win, dying quickly earns no more than dying slowly.

## Let the bots loose

An argument can be wrong, so three bots put this one to the test. They play by the same rules as you, and see only what you would see. If you have this site’s code, `clearfield play_bots` plays the same games again.

- **Flag and die** plants thirty flags anywhere, then taps until it hits a mine.
- **Random taps** does just what its name says.
- **Careful player** makes the moves that one or two numbers prove, and guesses only when it is stuck. It wins 93% of its games. The other two never won.

::figure score-chart

Under the flag-paying score, *flag and die* earns 50 points a move to the careful player’s 42, and 1,751 a game to 1,167. Under ours it drops to 7 a move and comes last. Its flags have become what they should be: thirty wasted moves.

But look who tops the chart of points a move. *Random taps* earns 113, under either score! The first tap of a game is always safe and opens a whole area for free, and this bot rarely lives long enough to spoil its average.

So there is a second way to profit from losing: take the free opening, die, and start again. It would work if points piled up from game to game, and that is why **nothing here ever adds your scores together**. Each game stands alone, and in a single game the careful player averages 1,205 to random’s 480.

## Two more holes

### The greedy chord

Tap a number that has enough flags around it, and all its other neighbours open at once. That is a chord. If one of the flags is wrong, the chord hits a mine, and it might open several safe squares in the same instant. Should they count? If they did, then anyone about to give up would do better to plant a wrong flag and go out with a bang. So **the losing move uncovers no safe square**. Hitting a mine never scores more than giving up and starting another game.

### The forced guess

We could make losing unattractive by wiping the score. But Minesweeper sometimes forces a guess, and the safest plan would then be to stop playing just before it. So points are *banked*: each time you uncover another tenth of the safe squares, your score so far goes on record. Any ending banks the rest, whether you win, hit a mine or start another game. Lose at three quarters and you keep all that you earned. Close the tab for good and you keep your last bank.

A mine gives you nothing and takes nothing back. It only ends your chance to earn more.

## What is left

| If you try to… | You get |
|---|---|
| Flag everything | Nothing: flags never count |
| Find mines by watching the score | Nothing: it knows only what you can see |
| Lose fast | No bonus: time pays only on a win |
| Lose often | No total: each game stands alone |
| Lose with a big chord | No squares: the losing move opens none |

That leaves one way to get a high score: uncover every safe square, and be quick about it. Which is to say, [play Minesweeper](/).
','Clearfield','published','2026-12-31 03:17:51',1,'1feef112e6fa49b7aa1a71f358be3e6a','2026-12-31 03:17:51.397952','<p>Here is a bad way to play Minesweeper. Put flags on thirty squares that hold no mine. Then find a mine and step on it, on purpose.</p>
<p>In Neeraj Kotwani’s Minesweeper, that once scored <strong>898 points</strong>. The fastest way to score was to lose. He fixed it and wrote a devlog about it, and the credit for the story is his.</p>
<p>We know neither his formula nor what he wrote, so the rest of this article is our own reasoning. It is about the kind of flaw that such a score has, and about how the score on this site avoids it.</p>
<h2 id="try-it-yourself"><a class="anchor" href="#try-it-yourself">Try it yourself</a></h2>
<p>This board keeps two scores. One is ours. The other is an illustration that we made up: 10 points for each square you uncover, and 50 for each flag you plant. It is no guess at his formula, and it is not tuned to reach 898.</p>
<p>Uncover a square, plant a flag, and watch them both. Then let the button flag thirty safe squares for you, and blow yourself up.</p>
<!--figure exploit-->
<p>Thirty flags are worth 1,500 made-up points. A flawless Beginner game, with all 71 safe squares uncovered and all 10 mines flagged, is worth 1,210 of them. You can beat perfect play without reading a single number.</p>
<h2 id="a-flag-is-only-a-claim"><a class="anchor" href="#a-flag-is-only-a-claim">A flag is only a claim</a></h2>
<p>Paying for flags sounds fair. Finding mines is the point of the game, and a flag is how you show that you found one. But look at what the two basic moves really say.</p>
<p><strong>A flag says “I think there is a mine here.”</strong> Anyone can say that, about any square, at no risk. The game does not check. It just draws a little flag.</p>
<p><strong>Uncovering says “I am so sure this is safe that I bet the game on it.”</strong> The board checks at once, and if you were wrong, it is over.</p>
<p>The first is a claim. The second is evidence. Pay for claims and you will get claims, as many as a finger can tap, just as paying programmers by the line gets you very long programs.</p>
<h2 id="why-not-pay-only-for-correct-flags"><a class="anchor" href="#why-not-pay-only-for-correct-flags">Why not pay only for correct flags?</a></h2>
<p>It is the obvious cure, and it makes things worse. The game knows where the mines are. You do not. Once the score depends on whether a flag is right, the score knows too, and it is on your screen:</p>
<ol>
<li>Flag any square.</li>
<li>Did the score go up? That is a mine.</li>
<li>Did it stay put? Take the flag off and uncover the square. It is safe.</li>
</ol>
<p>You have built a mine detector, and nobody need ever think or lose again. A fine for wrong flags gives the mines away just as well: the detector now beeps in the other direction.</p>
<p>You could keep quiet and settle up when the game ends. That stops the leak, but then the winning move in a hopeless spot is to flag everything before you go. Add a fine to stop <em>that</em>, and you are tuning the odds of a side bet, and still underpaying the many good players who hardly flag at all.</p>
<blockquote>
<p>A score should pay only for what the player has proved, and depend only on what the player can already see.</p>
</blockquote>
<h2 id="pay-for-the-squares"><a class="anchor" href="#pay-for-the-squares">Pay for the squares</a></h2>
<p>One number passes both tests: how many safe squares you have uncovered. So that is our score. Flags are your own notes. Plant them, pull them up or never use them, and it will not move by a point.</p>
<div class="scrolls" tabindex="0"><table>
<thead>
<tr>
<th>Part</th>
<th>What it pays</th>
</tr>
</thead>
<tbody>
<tr>
<td>Squares</td>
<td>10 points for each safe square uncovered, doubled on Intermediate and tripled on Expert</td>
</tr>
<tr>
<td>Clear bonus</td>
<td>On a win only: half of what the squares paid</td>
</tr>
<tr>
<td>Speed bonus</td>
<td>On a win only: the clear bonus × par ÷ (par + your seconds), rounded down</td>
</tr>
</tbody>
</table></div>
<p>Par is 30 seconds on Beginner, 120 on Intermediate and 300 on Expert. Win Beginner in exactly 30 seconds and you get 710 for the squares, 355 for clearing them and 177 for speed: <strong>1,242</strong>.</p>
<p>The best possible loss there, one square short, is 700. The slowest possible win is 1,065. On the same level, any win beats any loss, and since the clock pays only on a win, dying quickly earns no more than dying slowly.</p>
<h2 id="let-the-bots-loose"><a class="anchor" href="#let-the-bots-loose">Let the bots loose</a></h2>
<p>An argument can be wrong, so three bots put this one to the test. They play by the same rules as you, and see only what you would see. If you have this site’s code, <code>clearfield play_bots</code> plays the same games again.</p>
<ul>
<li><strong>Flag and die</strong> plants thirty flags anywhere, then taps until it hits a mine.</li>
<li><strong>Random taps</strong> does just what its name says.</li>
<li><strong>Careful player</strong> makes the moves that one or two numbers prove, and guesses only when it is stuck. It wins 93% of its games. The other two never won.</li>
</ul>
<!--figure score-chart-->
<p>Under the flag-paying score, <em>flag and die</em> earns 50 points a move to the careful player’s 42, and 1,751 a game to 1,167. Under ours it drops to 7 a move and comes last. Its flags have become what they should be: thirty wasted moves.</p>
<p>But look who tops the chart of points a move. <em>Random taps</em> earns 113, under either score! The first tap of a game is always safe and opens a whole area for free, and this bot rarely lives long enough to spoil its average.</p>
<p>So there is a second way to profit from losing: take the free opening, die, and start again. It would work if points piled up from game to game, and that is why <strong>nothing here ever adds your scores together</strong>. Each game stands alone, and in a single game the careful player averages 1,205 to random’s 480.</p>
<h2 id="two-more-holes"><a class="anchor" href="#two-more-holes">Two more holes</a></h2>
<h3 id="the-greedy-chord"><a class="anchor" href="#the-greedy-chord">The greedy chord</a></h3>
<p>Tap a number that has enough flags around it, and all its other neighbours open at once. That is a chord. If one of the flags is wrong, the chord hits a mine, and it might open several safe squares in the same instant. Should they count? If they did, then anyone about to give up would do better to plant a wrong flag and go out with a bang. So <strong>the losing move uncovers no safe square</strong>. Hitting a mine never scores more than giving up and starting another game.</p>
<h3 id="the-forced-guess"><a class="anchor" href="#the-forced-guess">The forced guess</a></h3>
<p>We could make losing unattractive by wiping the score. But Minesweeper sometimes forces a guess, and the safest plan would then be to stop playing just before it. So points are <em>banked</em>: each time you uncover another tenth of the safe squares, your score so far goes on record. Any ending banks the rest, whether you win, hit a mine or start another game. Lose at three quarters and you keep all that you earned. Close the tab for good and you keep your last bank.</p>
<p>A mine gives you nothing and takes nothing back. It only ends your chance to earn more.</p>
<h2 id="what-is-left"><a class="anchor" href="#what-is-left">What is left</a></h2>
<div class="scrolls" tabindex="0"><table>
<thead>
<tr>
<th>If you try to…</th>
<th>You get</th>
</tr>
</thead>
<tbody>
<tr>
<td>Flag everything</td>
<td>Nothing: flags never count</td>
</tr>
<tr>
<td>Find mines by watching the score</td>
<td>Nothing: it knows only what you can see</td>
</tr>
<tr>
<td>Lose fast</td>
<td>No bonus: time pays only on a win</td>
</tr>
<tr>
<td>Lose often</td>
<td>No total: each game stands alone</td>
</tr>
<tr>
<td>Lose with a big chord</td>
<td>No squares: the losing move opens none</td>
</tr>
</tbody>
</table></div>
<p>That leaves one way to get a high score: uncover every safe square, and be quick about it. Which is to say, <a href="/">play Minesweeper</a>.</p>
',6,3,'en','','article','when losing was the best strategy
in neeraj kotwani''s minesweeper, flagging thirty safe squares and then stepping on a mine on purpose once scored 898. he fixed it and wrote about it. here is why a score that pays for flags goes wrong, and why ours pays only for the squares you uncover.

here is a bad way to play minesweeper. put flags on thirty squares that hold no mine. then find a mine and step on it, on purpose. in neeraj kotwani''s minesweeper, that once scored 898 points. the fastest way to score was to lose. he fixed it and wrote a devlog about it, and the credit for the story is his. we know neither his formula nor what he wrote, so the rest of this article is our own reasoning. it is about the kind of flaw that such a score has, and about how the score on this site avoids it. try it yourself this board keeps two scores. one is ours. the other is an illustration that we made up: 10 points for each square you uncover, and 50 for each flag you plant. it is no guess at his formula, and it is not tuned to reach 898. uncover a square, plant a flag, and watch them both. then let the button flag thirty safe squares for you, and blow yourself up. thirty flags are worth 1,500 made-up points. a flawless beginner game, with all 71 safe squares uncovered and all 10 mines flagged, is worth 1,210 of them. you can beat perfect play without reading a single number. a flag is only a claim paying for flags sounds fair. finding mines is the point of the game, and a flag is how you show that you found one. but look at what the two basic moves really say. a flag says “i think there is a mine here.” anyone can say that, about any square, at no risk. the game does not check. it just draws a little flag. uncovering says “i am so sure this is safe that i bet the game on it.” the board checks at once, and if you were wrong, it is over. the first is a claim. the second is evidence. pay for claims and you will get claims, as many as a finger can tap, just as paying programmers by the line gets you very long programs. why not pay only for correct flags? it is the obvious cure, and it makes things worse. the game knows where the mines are. you do not. once the score depends on whether a flag is right, the score knows too, and it is on your screen: flag any square. did the score go up? that is a mine. did it stay put? take the flag off and uncover the square. it is safe. you have built a mine detector, and nobody need ever think or lose again. a fine for wrong flags gives the mines away just as well: the detector now beeps in the other direction. you could keep quiet and settle up when the game ends. that stops the leak, but then the winning move in a hopeless spot is to flag everything before you go. add a fine to stop that, and you are tuning the odds of a side bet, and still underpaying the many good players who hardly flag at all. a score should pay only for what the player has proved, and depend only on what the player can already see. pay for the squares one number passes both tests: how many safe squares you have uncovered. so that is our score. flags are your own notes. plant them, pull them up or never use them, and it will not move by a point. part what it pays squares 10 points for each safe square uncovered, doubled on intermediate and tripled on expert clear bonus on a win only: half of what the squares paid speed bonus on a win only: the clear bonus × par ÷ (par + your seconds), rounded down par is 30 seconds on beginner, 120 on intermediate and 300 on expert. win beginner in exactly 30 seconds and you get 710 for the squares, 355 for clearing them and 177 for speed: 1,242. the best possible loss there, one square short, is 700. the slowest possible win is 1,065. on the same level, any win beats any loss, and since the clock pays only on a win, dying quickly earns no more than dying slowly. let the bots loose an argument can be wrong, so three bots put this one to the test. they play by the same rules as you, and see only what you would see. if you have this site''s code, clearfield play_bots plays the same games again. flag and die plants thirty flags anywhere, then taps until it hits a mine. random taps does just what its name says. careful player makes the moves that one or two numbers prove, and guesses only when it is stuck. it wins 93% of its games. the other two never won. under the flag-paying score, flag and die earns 50 points a move to the careful player''s 42, and 1,751 a game to 1,167. under ours it drops to 7 a move and comes last. its flags have become what they should be: thirty wasted moves. but look who tops the chart of points a move. random taps earns 113, under either score! the first tap of a game is always safe and opens a whole area for free, and this bot rarely lives long enough to spoil its average. so there is a second way to profit from losing: take the free opening, die, and start again. it would work if points piled up from game to game, and that is why nothing here ever adds your scores together. each game stands alone, and in a single game the careful player averages 1,205 to random''s 480. two more holes the greedy chord tap a number that has enough flags around it, and all its other neighbours open at once. that is a chord. if one of the flags is wrong, the chord hits a mine, and it might open several safe squares in the same instant. should they count? if they did, then anyone about to give up would do better to plant a wrong flag and go out with a bang. so the losing move uncovers no safe square. hitting a mine never scores more than giving up and starting another game. the forced guess we could make losing unattractive by wiping the score. but minesweeper sometimes forces a guess, and the safest plan would then be to stop playing just before it. so points are banked: each time you uncover another tenth of the safe squares, your score so far goes on record. any ending banks the rest, whether you win, hit a mine or start another game. lose at three quarters and you keep all that you earned. close the tab for good and you keep your last bank. a mine gives you nothing and takes nothing back. it only ends your chance to earn more. what is left if you try to... you get flag everything nothing: flags never count find mines by watching the score nothing: it knows only what you can see lose fast no bonus: time pays only on a win lose often no total: each game stands alone lose with a big chord no squares: the losing move opens none that leaves one way to get a high score: uncover every safe square, and be quick about it. which is to say, play minesweeper.','',0);
INSERT INTO "devlog_article" VALUES(2,'A good move can lose','a-good-move-can-lose','Every finished game here now has a review. It pays no attention to whether a move worked, and asks only what the numbers showed when you made it. Play three boards, and watch it judge you.','You tap a square with no idea what is under it, and it opens. Was that a good move? You work out the safest square on the whole board, tap it, and blow up. Was that a bad one?

Minesweeper says yes both times, and that makes it a poor teacher. It punishes some of your best moves, and lets most of your worst go by without a sound. So every finished game here has a **review**, which follows one rule:

> Judge a move by what could be seen when it was made, and never by what happened next.

## One question for each move

The review plays your game again. Before each uncover it looks at the numbers and at how many mines there are in all, and considers *every* way in which the mines could lie. The chance of a mine on your square is the share of those layouts that put one there. That gives four verdicts.

- **A certain move:** your square is safe in every layout.
- **A mine that the numbers showed:** it is a mine in every layout.
- **A guess that you did not need:** it is a mine in some, while another square is safe in all of them.
- **A guess that you had to make:** it is a mine in some, and so is every other covered square.

The first uncover is not judged, since there is nothing to read yet. Try the others here: the judge under this board is the one that reviews your games.

::figure review-certain

If you are stuck, read the circled 1, 2, 1. The 2 needs two mines among the three squares above. Side by side they would overload one of the 1s, so they sit apart, and the square between them is safe.

Now reset the board and tap the top right corner. It opens, and the review still objects. You took a one-in-four risk while a safe square was on offer. Do that five times in a game and you will lose more than three games in four, each time to what feels like bad luck.

## When you have to guess

Sometimes the numbers really do run out. Then the question is no longer whether you guessed, but where.

::figure review-forced

The squares along the edge are tempting, because you know something about them. What you know is bad news: each is a mine half the time, or two times in three. The far column, of which no number says anything, is a mine only one time in seven. The edge has used up nearly all the mines.

The review calls such a guess **good** if its risk is within five percentage points of the safest square’s, and **weak** if not. It allows that much because the safest square is not always the best one: a slightly riskier square may tell you far more. A fifty-fifty that nothing could ever settle is good too, since you must take it sooner or later. If a good guess kills you, the review says that it was bad luck, and still counts it as a good move.

## Your flags prove nothing

A chord uncovers every square around a number that has enough flags. It feels like bookkeeping, but it is a bet that those flags are right.

::figure review-chord

That flag happens to be on a mine, so the chord works. But nothing proved it: the 1’s mine could as well have been the square below. The review ignores flags altogether, and judges a chord by the riskiest square that it uncovers. This one was a coin toss.

It does note the flags that you put on safe squares, and your longest pauses. For a pause it shows the simplest step that was there to be found, which is often the pattern that you should learn next.

## Good moves

The ring at the top of a review shows your **good moves**: the share of your uncovers and chords that were certain, or good guesses. You can lose with 100%, and win with 80%.

Most moves in any game are easy, so the figure runs high, and the last few points are the ones that matter. An Expert game takes well over a hundred moves. At 97%, you are gambling about four times a game without need.

## When you have stopped losing

The review of a win also asks where your time went, and which moves you could have saved: a chord in place of three taps, or a flag that no chord ever used. The same rule holds, so it suggests only what the numbers had already proved. The one exception says so. It is the shortest route found for your board, which knows where the mines are.

## Doing it quickly

Counting layouts sounds hopeless: an Expert board can hold more than 10¹⁰⁰ of them. Three things make it cheap.

1. **A certain square stays certain.** New numbers can only rule layouts out. So the review remembers every square that it has proved safe, and most moves need no more than a look at that list.
2. **Easy reasons come first.** It tries each number alone, then pairs of numbers, and stops as soon as your square is settled. Only what is left gets a full count.
3. **Separate edges are counted separately.** Two stretches of edge that share no square affect each other only through the total number of mines.

A position can still be too tangled, so each review has a budget. Past it, a moment says that it was *not judged*, and is left out of that share. The losing move has a budget of its own, since that is the one you came to ask about.

## Then try again

Each moment in a review shows the board, the reason, and the lesson for the pattern that you missed. **Try this moment** puts you back in that very position, and judges the square that you choose. You can play on from there, in a game that is not ranked. And [My games](/my-games/) looks at your latest losses together, to tell you what to train next.

If your best games were played in another program, [bring a replay](/import/). Otherwise, [go and lose one](/).
','Clearfield','published','2026-12-31 03:17:51',0,'ae187b5ff0b64069819b5641e609db35','2026-12-31 03:17:51.415577','<p>You tap a square with no idea what is under it, and it opens. Was that a good move? You work out the safest square on the whole board, tap it, and blow up. Was that a bad one?</p>
<p>Minesweeper says yes both times, and that makes it a poor teacher. It punishes some of your best moves, and lets most of your worst go by without a sound. So every finished game here has a <strong>review</strong>, which follows one rule:</p>
<blockquote>
<p>Judge a move by what could be seen when it was made, and never by what happened next.</p>
</blockquote>
<h2 id="one-question-for-each-move"><a class="anchor" href="#one-question-for-each-move">One question for each move</a></h2>
<p>The review plays your game again. Before each uncover it looks at the numbers and at how many mines there are in all, and considers <em>every</em> way in which the mines could lie. The chance of a mine on your square is the share of those layouts that put one there. That gives four verdicts.</p>
<ul>
<li><strong>A certain move:</strong> your square is safe in every layout.</li>
<li><strong>A mine that the numbers showed:</strong> it is a mine in every layout.</li>
<li><strong>A guess that you did not need:</strong> it is a mine in some, while another square is safe in all of them.</li>
<li><strong>A guess that you had to make:</strong> it is a mine in some, and so is every other covered square.</li>
</ul>
<p>The first uncover is not judged, since there is nothing to read yet. Try the others here: the judge under this board is the one that reviews your games.</p>
<!--figure review-certain-->
<p>If you are stuck, read the circled 1, 2, 1. The 2 needs two mines among the three squares above. Side by side they would overload one of the 1s, so they sit apart, and the square between them is safe.</p>
<p>Now reset the board and tap the top right corner. It opens, and the review still objects. You took a one-in-four risk while a safe square was on offer. Do that five times in a game and you will lose more than three games in four, each time to what feels like bad luck.</p>
<h2 id="when-you-have-to-guess"><a class="anchor" href="#when-you-have-to-guess">When you have to guess</a></h2>
<p>Sometimes the numbers really do run out. Then the question is no longer whether you guessed, but where.</p>
<!--figure review-forced-->
<p>The squares along the edge are tempting, because you know something about them. What you know is bad news: each is a mine half the time, or two times in three. The far column, of which no number says anything, is a mine only one time in seven. The edge has used up nearly all the mines.</p>
<p>The review calls such a guess <strong>good</strong> if its risk is within five percentage points of the safest square’s, and <strong>weak</strong> if not. It allows that much because the safest square is not always the best one: a slightly riskier square may tell you far more. A fifty-fifty that nothing could ever settle is good too, since you must take it sooner or later. If a good guess kills you, the review says that it was bad luck, and still counts it as a good move.</p>
<h2 id="your-flags-prove-nothing"><a class="anchor" href="#your-flags-prove-nothing">Your flags prove nothing</a></h2>
<p>A chord uncovers every square around a number that has enough flags. It feels like bookkeeping, but it is a bet that those flags are right.</p>
<!--figure review-chord-->
<p>That flag happens to be on a mine, so the chord works. But nothing proved it: the 1’s mine could as well have been the square below. The review ignores flags altogether, and judges a chord by the riskiest square that it uncovers. This one was a coin toss.</p>
<p>It does note the flags that you put on safe squares, and your longest pauses. For a pause it shows the simplest step that was there to be found, which is often the pattern that you should learn next.</p>
<h2 id="good-moves"><a class="anchor" href="#good-moves">Good moves</a></h2>
<p>The ring at the top of a review shows your <strong>good moves</strong>: the share of your uncovers and chords that were certain, or good guesses. You can lose with 100%, and win with 80%.</p>
<p>Most moves in any game are easy, so the figure runs high, and the last few points are the ones that matter. An Expert game takes well over a hundred moves. At 97%, you are gambling about four times a game without need.</p>
<h2 id="when-you-have-stopped-losing"><a class="anchor" href="#when-you-have-stopped-losing">When you have stopped losing</a></h2>
<p>The review of a win also asks where your time went, and which moves you could have saved: a chord in place of three taps, or a flag that no chord ever used. The same rule holds, so it suggests only what the numbers had already proved. The one exception says so. It is the shortest route found for your board, which knows where the mines are.</p>
<h2 id="doing-it-quickly"><a class="anchor" href="#doing-it-quickly">Doing it quickly</a></h2>
<p>Counting layouts sounds hopeless: an Expert board can hold more than 10¹⁰⁰ of them. Three things make it cheap.</p>
<ol>
<li><strong>A certain square stays certain.</strong> New numbers can only rule layouts out. So the review remembers every square that it has proved safe, and most moves need no more than a look at that list.</li>
<li><strong>Easy reasons come first.</strong> It tries each number alone, then pairs of numbers, and stops as soon as your square is settled. Only what is left gets a full count.</li>
<li><strong>Separate edges are counted separately.</strong> Two stretches of edge that share no square affect each other only through the total number of mines.</li>
</ol>
<p>A position can still be too tangled, so each review has a budget. Past it, a moment says that it was <em>not judged</em>, and is left out of that share. The losing move has a budget of its own, since that is the one you came to ask about.</p>
<h2 id="then-try-again"><a class="anchor" href="#then-try-again">Then try again</a></h2>
<p>Each moment in a review shows the board, the reason, and the lesson for the pattern that you missed. <strong>Try this moment</strong> puts you back in that very position, and judges the square that you choose. You can play on from there, in a game that is not ranked. And <a href="/my-games/">My games</a> looks at your latest losses together, to tell you what to train next.</p>
<p>If your best games were played in another program, <a href="/import/">bring a replay</a>. Otherwise, <a href="/">go and lose one</a>.</p>
',5,3,'en','','article','a good move can lose
every finished game here now has a review. it pays no attention to whether a move worked, and asks only what the numbers showed when you made it. play three boards, and watch it judge you.

you tap a square with no idea what is under it, and it opens. was that a good move? you work out the safest square on the whole board, tap it, and blow up. was that a bad one? minesweeper says yes both times, and that makes it a poor teacher. it punishes some of your best moves, and lets most of your worst go by without a sound. so every finished game here has a review, which follows one rule: judge a move by what could be seen when it was made, and never by what happened next. one question for each move the review plays your game again. before each uncover it looks at the numbers and at how many mines there are in all, and considers every way in which the mines could lie. the chance of a mine on your square is the share of those layouts that put one there. that gives four verdicts. a certain move: your square is safe in every layout. a mine that the numbers showed: it is a mine in every layout. a guess that you did not need: it is a mine in some, while another square is safe in all of them. a guess that you had to make: it is a mine in some, and so is every other covered square. the first uncover is not judged, since there is nothing to read yet. try the others here: the judge under this board is the one that reviews your games. if you are stuck, read the circled 1, 2, 1. the 2 needs two mines among the three squares above. side by side they would overload one of the 1s, so they sit apart, and the square between them is safe. now reset the board and tap the top right corner. it opens, and the review still objects. you took a one-in-four risk while a safe square was on offer. do that five times in a game and you will lose more than three games in four, each time to what feels like bad luck. when you have to guess sometimes the numbers really do run out. then the question is no longer whether you guessed, but where. the squares along the edge are tempting, because you know something about them. what you know is bad news: each is a mine half the time, or two times in three. the far column, of which no number says anything, is a mine only one time in seven. the edge has used up nearly all the mines. the review calls such a guess good if its risk is within five percentage points of the safest square''s, and weak if not. it allows that much because the safest square is not always the best one: a slightly riskier square may tell you far more. a fifty-fifty that nothing could ever settle is good too, since you must take it sooner or later. if a good guess kills you, the review says that it was bad luck, and still counts it as a good move. your flags prove nothing a chord uncovers every square around a number that has enough flags. it feels like bookkeeping, but it is a bet that those flags are right. that flag happens to be on a mine, so the chord works. but nothing proved it: the 1''s mine could as well have been the square below. the review ignores flags altogether, and judges a chord by the riskiest square that it uncovers. this one was a coin toss. it does note the flags that you put on safe squares, and your longest pauses. for a pause it shows the simplest step that was there to be found, which is often the pattern that you should learn next. good moves the ring at the top of a review shows your good moves: the share of your uncovers and chords that were certain, or good guesses. you can lose with 100%, and win with 80%. most moves in any game are easy, so the figure runs high, and the last few points are the ones that matter. an expert game takes well over a hundred moves. at 97%, you are gambling about four times a game without need. when you have stopped losing the review of a win also asks where your time went, and which moves you could have saved: a chord in place of three taps, or a flag that no chord ever used. the same rule holds, so it suggests only what the numbers had already proved. the one exception says so. it is the shortest route found for your board, which knows where the mines are. doing it quickly counting layouts sounds hopeless: an expert board can hold more than 10100 of them. three things make it cheap. a certain square stays certain. new numbers can only rule layouts out. so the review remembers every square that it has proved safe, and most moves need no more than a look at that list. easy reasons come first. it tries each number alone, then pairs of numbers, and stops as soon as your square is settled. only what is left gets a full count. separate edges are counted separately. two stretches of edge that share no square affect each other only through the total number of mines. a position can still be too tangled, so each review has a budget. past it, a moment says that it was not judged, and is left out of that share. the losing move has a budget of its own, since that is the one you came to ask about. then try again each moment in a review shows the board, the reason, and the lesson for the pattern that you missed. try this moment puts you back in that very position, and judges the square that you choose. you can play on from there, in a game that is not ranked. and my games looks at your latest losses together, to tell you what to train next. if your best games were played in another program, bring a replay. otherwise, go and lose one.','',0);
INSERT INTO "devlog_article" VALUES(3,'About','about','Why.','A small site.','','published','2026-12-31 03:18:01',0,'795e2e5bf81e40b4a9e5ac6ce616b4a6','2026-12-31 03:18:01.178063','<p>A small site.</p>
',1,3,'en','','page','about
why.

a small site.','',0);
INSERT INTO "devlog_article" VALUES(4,'Угол','ugol','Why.','Три соседа.','','published','2026-12-31 03:18:01',0,'e5bee4604a494f5387895541a306788f','2026-12-31 03:18:01.181190','<p>Три соседа.</p>
',1,3,'ru','','article','угол
why.
поле
три соседа.','поле',0);
INSERT INTO "devlog_article" VALUES(5,'Corners first','corners-first','Why.','A corner has three neighbours. ![A pixel](/devlog/images/ef1955ae757c8b966c832483.gif)','','published','2026-12-31 03:18:02',0,'0d65f8835b7b4da3b7414a7e9bc059da','2026-12-31 03:18:02.779230','<p>A corner has three neighbours. <img src="/devlog/images/ef1955ae757c8b966c832483.gif" alt="A pixel" loading="lazy" width="1" height="1" /></p>
',1,3,'en','','article','corners first
why.

a corner has three neighbours.','',0);
CREATE TABLE "devlog_dailyreads" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "day" date NOT NULL, "count" integer unsigned NOT NULL CHECK ("count" >= 0), "article_id" bigint NOT NULL REFERENCES "devlog_article" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "reads_once_a_day" UNIQUE ("day", "article_id"));
CREATE TABLE "devlog_image" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(40) NOT NULL UNIQUE, "description" varchar(200) NOT NULL, "content" BLOB NOT NULL, "uploaded_at" datetime NOT NULL, "clean_copy" BLOB NULL, "height" integer unsigned NULL CHECK ("height" >= 0), "width" integer unsigned NULL CHECK ("width" >= 0));
INSERT INTO "devlog_image" VALUES(1,'ef1955ae757c8b966c832483.gif','A pixel',X'47494638396101000100800000000000FFFFFF21F90401000000002C000000000100010000020144003B','2026-12-31 03:18:02.699105',NULL,1,1);
CREATE TABLE "devlog_installation" ("name" varchar(80) NOT NULL PRIMARY KEY, "article_uuid" char(32) NOT NULL, "installed_at" datetime NOT NULL);
INSERT INTO "devlog_installation" VALUES('when-losing-was-the-best-strategy','1feef112e6fa49b7aa1a71f358be3e6a','2026-12-31 03:17:51.397952');
INSERT INTO "devlog_installation" VALUES('a-good-move-can-lose','ae187b5ff0b64069819b5641e609db35','2026-12-31 03:17:51.415577');
CREATE TABLE "devlog_oldslug" ("article_id" bigint NOT NULL REFERENCES "devlog_article" ("id") DEFERRABLE INITIALLY DEFERRED, "slug" varchar(80) NOT NULL PRIMARY KEY);
CREATE TABLE "devlog_tag" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "slug" varchar(60) NOT NULL, "name" text NOT NULL, "article_id" bigint NOT NULL REFERENCES "devlog_article" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "devlog_tag" VALUES(1,'поле','поле',4);
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'clearfield','usage');
INSERT INTO "django_content_type" VALUES(2,'clearfield','player');
INSERT INTO "django_content_type" VALUES(3,'clearfield','appearance');
INSERT INTO "django_content_type" VALUES(4,'clearfield','erasure');
INSERT INTO "django_content_type" VALUES(5,'games','dailyboard');
INSERT INTO "django_content_type" VALUES(6,'games','displayname');
INSERT INTO "django_content_type" VALUES(7,'games','run');
INSERT INTO "django_content_type" VALUES(8,'games','movechunk');
INSERT INTO "django_content_type" VALUES(9,'games','entry');
INSERT INTO "django_content_type" VALUES(10,'games','preferences');
INSERT INTO "django_content_type" VALUES(11,'games','profile');
INSERT INTO "django_content_type" VALUES(12,'games','ban');
INSERT INTO "django_content_type" VALUES(13,'games','handover');
INSERT INTO "django_content_type" VALUES(14,'challenges','challenge');
INSERT INTO "django_content_type" VALUES(15,'challenges','attempt');
INSERT INTO "django_content_type" VALUES(16,'puzzles','playerrating');
INSERT INTO "django_content_type" VALUES(17,'puzzles','puzzle');
INSERT INTO "django_content_type" VALUES(18,'puzzles','try');
INSERT INTO "django_content_type" VALUES(19,'puzzles','currentpuzzle');
INSERT INTO "django_content_type" VALUES(20,'races','race');
INSERT INTO "django_content_type" VALUES(21,'races','racer');
INSERT INTO "django_content_type" VALUES(22,'races','room');
INSERT INTO "django_content_type" VALUES(23,'races','member');
INSERT INTO "django_content_type" VALUES(24,'review','loss');
INSERT INTO "django_content_type" VALUES(25,'review','review');
INSERT INTO "django_content_type" VALUES(26,'together','sharedboard');
INSERT INTO "django_content_type" VALUES(27,'together','logentry');
INSERT INTO "django_content_type" VALUES(28,'devlog','image');
INSERT INTO "django_content_type" VALUES(29,'devlog','installation');
INSERT INTO "django_content_type" VALUES(30,'devlog','article');
INSERT INTO "django_content_type" VALUES(31,'devlog','oldslug');
INSERT INTO "django_content_type" VALUES(32,'devlog','dailyreads');
INSERT INTO "django_content_type" VALUES(33,'devlog','tag');
INSERT INTO "django_content_type" VALUES(34,'comments','policy');
INSERT INTO "django_content_type" VALUES(35,'comments','thread');
INSERT INTO "django_content_type" VALUES(36,'comments','comment');
INSERT INTO "django_content_type" VALUES(37,'comments','block');
INSERT INTO "django_content_type" VALUES(38,'comments','link');
INSERT INTO "django_content_type" VALUES(39,'comments','notice');
INSERT INTO "django_content_type" VALUES(40,'comments','report');
INSERT INTO "django_content_type" VALUES(41,'comments','erased');
INSERT INTO "django_content_type" VALUES(42,'comments','replynotice');
INSERT INTO "django_content_type" VALUES(43,'comments','subscription');
INSERT INTO "django_content_type" VALUES(44,'accounts','account');
INSERT INTO "django_content_type" VALUES(45,'accounts','device');
INSERT INTO "django_content_type" VALUES(46,'accounts','pass');
INSERT INTO "django_content_type" VALUES(47,'accounts','passkey');
INSERT INTO "django_content_type" VALUES(48,'dashboard','day');
INSERT INTO "django_content_type" VALUES(49,'admin','logentry');
INSERT INTO "django_content_type" VALUES(50,'auth','permission');
INSERT INTO "django_content_type" VALUES(51,'auth','group');
INSERT INTO "django_content_type" VALUES(52,'auth','user');
INSERT INTO "django_content_type" VALUES(53,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(54,'sessions','session');
INSERT INTO "django_content_type" VALUES(55,'axes','accessattempt');
INSERT INTO "django_content_type" VALUES(56,'axes','accesslog');
INSERT INTO "django_content_type" VALUES(57,'axes','accessfailurelog');
INSERT INTO "django_content_type" VALUES(58,'axes','accessattemptexpiration');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'clearfield','0001_initial','2026-12-31 02:26:23.521947');
INSERT INTO "django_migrations" VALUES(2,'clearfield','0002_player','2026-12-31 02:26:23.523376');
INSERT INTO "django_migrations" VALUES(3,'accounts','0001_initial','2026-12-31 02:26:23.532927');
INSERT INTO "django_migrations" VALUES(4,'contenttypes','0001_initial','2026-12-31 02:26:23.534581');
INSERT INTO "django_migrations" VALUES(5,'auth','0001_initial','2026-12-31 02:26:23.543539');
INSERT INTO "django_migrations" VALUES(6,'admin','0001_initial','2026-12-31 02:26:23.548152');
INSERT INTO "django_migrations" VALUES(7,'admin','0002_logentry_remove_auto_add','2026-12-31 02:26:23.554382');
INSERT INTO "django_migrations" VALUES(8,'admin','0003_logentry_add_action_flag_choices','2026-12-31 02:26:23.558414');
INSERT INTO "django_migrations" VALUES(9,'contenttypes','0002_remove_content_type_name','2026-12-31 02:26:23.572629');
INSERT INTO "django_migrations" VALUES(10,'auth','0002_alter_permission_name_max_length','2026-12-31 02:26:23.599328');
INSERT INTO "django_migrations" VALUES(11,'auth','0003_alter_user_email_max_length','2026-12-31 02:26:23.605287');
INSERT INTO "django_migrations" VALUES(12,'auth','0004_alter_user_username_opts','2026-12-31 02:26:23.609260');
INSERT INTO "django_migrations" VALUES(13,'auth','0005_alter_user_last_login_null','2026-12-31 02:26:23.615307');
INSERT INTO "django_migrations" VALUES(14,'auth','0006_require_contenttypes_0002','2026-12-31 02:26:23.615756');
INSERT INTO "django_migrations" VALUES(15,'auth','0007_alter_validators_add_error_messages','2026-12-31 02:26:23.619640');
INSERT INTO "django_migrations" VALUES(16,'auth','0008_alter_user_username_max_length','2026-12-31 02:26:23.625510');
INSERT INTO "django_migrations" VALUES(17,'auth','0009_alter_user_last_name_max_length','2026-12-31 02:26:23.631397');
INSERT INTO "django_migrations" VALUES(18,'auth','0010_alter_group_name_max_length','2026-12-31 02:26:23.637071');
INSERT INTO "django_migrations" VALUES(19,'auth','0011_update_proxy_permissions','2026-12-31 02:26:23.644152');
INSERT INTO "django_migrations" VALUES(20,'auth','0012_alter_user_first_name_max_length','2026-12-31 02:26:23.649908');
INSERT INTO "django_migrations" VALUES(21,'axes','0001_initial','2026-12-31 02:26:23.652231');
INSERT INTO "django_migrations" VALUES(22,'axes','0002_auto_20151217_2044','2026-12-31 02:26:23.676732');
INSERT INTO "django_migrations" VALUES(23,'axes','0003_auto_20160322_0929','2026-12-31 02:26:23.684307');
INSERT INTO "django_migrations" VALUES(24,'axes','0004_auto_20181024_1538','2026-12-31 02:26:23.691443');
INSERT INTO "django_migrations" VALUES(25,'axes','0005_remove_accessattempt_trusted','2026-12-31 02:26:23.695113');
INSERT INTO "django_migrations" VALUES(26,'axes','0006_remove_accesslog_trusted','2026-12-31 02:26:23.698524');
INSERT INTO "django_migrations" VALUES(27,'axes','0007_alter_accessattempt_unique_together','2026-12-31 02:26:23.708930');
INSERT INTO "django_migrations" VALUES(28,'axes','0008_accessfailurelog','2026-12-31 02:26:23.710801');
INSERT INTO "django_migrations" VALUES(29,'axes','0009_add_session_hash','2026-12-31 02:26:23.714257');
INSERT INTO "django_migrations" VALUES(30,'axes','0010_accessattemptexpiration','2026-12-31 02:26:23.716089');
INSERT INTO "django_migrations" VALUES(31,'challenges','0001_initial','2026-12-31 02:26:23.721190');
INSERT INTO "django_migrations" VALUES(32,'clearfield','0003_appearance','2026-12-31 02:26:23.722340');
INSERT INTO "django_migrations" VALUES(33,'clearfield','0004_erasure','2026-12-31 02:26:23.727738');
INSERT INTO "django_migrations" VALUES(34,'comments','0001_initial','2026-12-31 02:26:23.751210');
INSERT INTO "django_migrations" VALUES(35,'comments','0002_players','2026-12-31 02:26:23.762528');
INSERT INTO "django_migrations" VALUES(36,'comments','0003_replies_and_imports','2026-12-31 02:26:23.850029');
INSERT INTO "django_migrations" VALUES(37,'comments','0004_date_conversations','2026-12-31 02:26:23.852930');
INSERT INTO "django_migrations" VALUES(38,'comments','0005_language','2026-12-31 02:26:23.859907');
INSERT INTO "django_migrations" VALUES(39,'dashboard','0001_initial','2026-12-31 02:26:23.861349');
INSERT INTO "django_migrations" VALUES(40,'devlog','0001_initial','2026-12-31 02:26:23.867065');
INSERT INTO "django_migrations" VALUES(41,'devlog','0002_slugs_sizes_and_reads','2026-12-31 02:26:23.889229');
INSERT INTO "django_migrations" VALUES(42,'devlog','0003_language','2026-12-31 02:26:23.895960');
INSERT INTO "django_migrations" VALUES(43,'devlog','0004_pages_tags_and_search','2026-12-31 02:26:23.934739');
INSERT INTO "django_migrations" VALUES(44,'games','0001_initial','2026-12-31 02:26:23.944627');
INSERT INTO "django_migrations" VALUES(45,'games','0002_players','2026-12-31 02:26:23.949729');
INSERT INTO "django_migrations" VALUES(46,'games','0003_pauses_settings_profiles','2026-12-31 02:26:24.011031');
INSERT INTO "django_migrations" VALUES(47,'games','0004_fill_profiles','2026-12-31 02:26:24.049331');
INSERT INTO "django_migrations" VALUES(48,'games','0005_contests','2026-12-31 02:26:24.059932');
INSERT INTO "django_migrations" VALUES(49,'games','0006_moderation','2026-12-31 02:26:24.092716');
INSERT INTO "django_migrations" VALUES(50,'games','0007_fill_name_codes','2026-12-31 02:26:24.112795');
INSERT INTO "django_migrations" VALUES(51,'games','0008_run_indexes','2026-12-31 02:26:24.121604');
INSERT INTO "django_migrations" VALUES(52,'games','0009_pause_length_square_size','2026-12-31 02:26:24.139349');
INSERT INTO "django_migrations" VALUES(53,'games','0010_unrank_restarts','2026-12-31 02:26:24.160480');
INSERT INTO "django_migrations" VALUES(54,'games','0011_shared_boards','2026-12-31 02:26:24.163578');
INSERT INTO "django_migrations" VALUES(55,'games','0012_offline_games','2026-12-31 02:26:24.166702');
INSERT INTO "django_migrations" VALUES(56,'puzzles','0001_initial','2026-12-31 02:26:24.255524');
INSERT INTO "django_migrations" VALUES(57,'races','0001_initial','2026-12-31 02:26:24.270092');
INSERT INTO "django_migrations" VALUES(58,'races','0002_rooms','2026-12-31 02:26:24.353002');
INSERT INTO "django_migrations" VALUES(59,'races','0003_a_room_for_each_race','2026-12-31 02:26:24.377228');
INSERT INTO "django_migrations" VALUES(60,'review','0001_initial','2026-12-31 02:26:24.384594');
INSERT INTO "django_migrations" VALUES(61,'review','0002_loss_version','2026-12-31 02:26:24.392412');
INSERT INTO "django_migrations" VALUES(62,'review','0003_review_route','2026-12-31 02:26:24.400218');
INSERT INTO "django_migrations" VALUES(63,'sessions','0001_initial','2026-12-31 02:26:24.402114');
INSERT INTO "django_migrations" VALUES(64,'together','0001_initial','2026-12-31 02:26:24.430571');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('991ce34899264b02f44cbede47f0da90c80e9a9d','AaVU0W6bMBT9F56JamIbTKQ9XALVMg0trOpDhKLJgONUSQEt2WhU8e-7dlgLa6VNGpGiXONzfXxy7hnfuOQsIGUQBtUuoMQviF_KophXNGSMldJD6PemecQmlU9DrqSgZUVxdaJToHa0UtTnXlhI4lWF3Enc875cdCoXWQhXLAx3e28PFSNDOXedOZbeUNKRrB5jI2Wx5cgHqpr7QoRVadi_yhuEwhcBEcT3cP_UIJS_L_5bu7yKf6eBLWN4SKIkgoQ0t_qw-arhkECy_Ly_ADRtBBr2GdytVgDZLX7ffwHYxF23AVjudaYBkixalqD3F53AB_NnQgbDEyMIgJlqDVjEzNQ3kIBeC4A0orimobMwg9T4a-IDVHbsA9s6hY9XGIDAD6y1qUXUYesuNa0jSOMbs-cTrglIDasX_xAlGOPoIivnnPse4xwPkdVPO-bGYc9O_eOxQMsuHEP-78_KHGFm_l8Q5pY9mqtWs-EYPL5WT-dvp7NqMT-Q7VN7lLU8PzRoqvwZTaBaHMA8H4JlxBBHrVZ2_PrRah5Y5a6Uct8Ntr2bb7du7pzkTo1v-IInEzy3eLvZjGPgcuzhOoe66erZn23xxVFJO9GdPM0Mn6NJPCSEaXVNDIrux_IoL4ZsjlMxUHJaecY8Nak0kqS375234fvb0f8Vu_0v:1xj6fw:0CgiYUh3fJ-8Pn6KCmKg_gbTsInjdmLVGMiO2QZSG9A','2999-01-01 00:00:00');
INSERT INTO "django_session" VALUES('1a142f06d10598482b6a3ccddda1a83e0faa14d7','AZWTu27DMAxF_8VrBYgURUrqZgMdMmbL0sHPTkWCFuiWf-91YKVu0KUCPNwjiuDjet9xJlWL82izCLP0kcRKGQZdpoXGWG77Ob8jcjIpOvdZxkke5xTJhPqJR8uh6NCXSdeYn9U9jO-jH-f79Oz3-Bgj4-e1F1jBNQGSNimuEbAqo2siWJXqGoWsb5HWEFJvk2sSWNhkdk0Gk00W1xTIuEnG1pgAtAJshBnAKkBpHAByBSiOBXlrSkZ5HAHuSVEgK0CqwHY-4bg-uFvF9sZIJVtOlIlCdg_WjrY-O-OXWm2KqplKXmKahvE24ct5S0L0f391bfuGr305tN3heOyQ8cnLKYj36bTMp6_PP-0XnOzt573geO8XHJ-7vR1pzjEqTHnrMahxVH29Xr8B:1xj6fw:jCMPQyL5hyMs62NKny0sMRr659UXkKism9bbc_5MOBo','2999-01-01 00:00:00');
INSERT INTO "django_session" VALUES('963f1081c58dcf8f3c885a3b359bb399e70028b4','AaWSTUsDMRCG_0uvCs13JgsF06KugqBHD0U2s5O2sIpYwYP4350EarcVEfEa8k4mz_O-T7472b_yTx97mEb3RC4AIWaDiQL2CN5rwpAw-XQMW6lEYJIMSfvcA4KEcucH5kodUhcNf7opCCq-bff4PFC5xytLtqCaPHSrGhzZsWbsZzezGsqcOXNKFkejkmF2iL3wig7c-QAOvADQ2p0etY-H_F3t9WId72KM5xdXRfHbzWXbam_MfZvzFOZ8NI-z2W_mT25bjk0Bct7FvpogmLax3Ie6u7JOGmuXDAfX3TDQ04q2D68vG6rrJGGzQqLAQCfLj08:1xj6g4:IDIIhzHbq_YwwjWRooq9pM29CBaVB2XbG5ZgrUOdrV4','2999-01-01 00:00:00');
INSERT INTO "django_session" VALUES('407ddf44ec7c5c0fc2c547c9c6aef9609b250e66','AaWUX2vCMBTFv8uehaX5ZxR8OIkFqw7WB5E9yGhi2rm5tVPBp333pYpbrbqXhbxcuJyc_M5NmjeOrMvyXFEnIsVoRrmXTKqusLmzUrGsTWSZWd5lVnBpObXSqyiccAsMPQdD-qqj-rXLI6KrXELLkUsjWCK5cI5Ttzzj1e2pYJUoRUnUaSXOWN1ZVlWrk_HrlC_n4pcykBaxfp1BD7ez_RhGTzSSBNV06lA8jQEzj2FWE8RJnEKHnWBfFvhMtUjnJkE6MTsdG2jouIDBoE4Nf64hRnuAQwGPGIWaI9T3iK8GHqg1A7-pmgSFk7RuSz8A42TQHBbiFeciUDkApEJGXIhFHd1Ltl77j8Jvn3eblT9gskTk1Hnfiyip3W3K8j14kda7HhEkYzIo3b356uc5XX4Npxj-9Sl8fQM:1xj6g4:gF7Fv0syzxqKvzLughVy-yaxJQ332hi5POZCh-3_pbg','2999-01-01 00:00:00');
INSERT INTO "django_session" VALUES('a534d3155b99746c7762f4dd1c7b9067e164b861','AZVTu07FMAz9l6xEqh3HebD1ojt0ZWfoc0NIV2JBuv_OCTShVCxkqHSO7fr4dax40zDxNCot2dEUg5s9byq8LVtedaOv-by9wjNM65xJaZSg5z4tLk7kNa_LKKMK5dkncxzdqX23cV5r95z_3T5Gy_xjqQU2axw-FYo1gt7oDhHo4Rx2qNYorBUGawJiq3O0JgJWa7ImAcYdZmsyYtMOGVNjgr0RmAgzBFQpDGnsQNT_M8SxgKgZGPK46Ks5GAJZ4dEISOQAomWBSI6oq2WBTE4gWhYI5YzapHYISh2hukZAqWPU5ypRmuhAUCWg1AmIFuIP-8q-lFZXtgznZ0FjTiFFSlEo2tOJhejLAeO0y7mct-WG_dt_QvT_PR-u16e-vwxDj_c8lJ2X-MEiDyIb3jtd_joDZ93xDLpO8LquKyFduhzPgtbkPZR-1-g0sFd9ud8_AQ:1xj6g3:iwMJWQJgOs0bFtqZ8jKxbCmt9477eS2h1Cztve3m_Ds','2999-01-01 00:00:00');
CREATE TABLE "games_ban" ("player_id" varchar(32) NOT NULL PRIMARY KEY REFERENCES "clearfield_player" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "games_dailyboard" ("day" date NOT NULL PRIMARY KEY, "layout" text NOT NULL, "start_row" smallint unsigned NOT NULL CHECK ("start_row" >= 0), "start_col" smallint unsigned NOT NULL CHECK ("start_col" >= 0));
CREATE TABLE "games_displayname" ("player" varchar(32) NOT NULL PRIMARY KEY, "name" varchar(30) NOT NULL, "hidden" bool NOT NULL, "changed" datetime NOT NULL);
CREATE TABLE "games_entry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "table_key" varchar(40) NOT NULL, "player" varchar(32) NOT NULL, "merit" bigint unsigned NOT NULL CHECK ("merit" >= 0), "score" integer unsigned NOT NULL CHECK ("score" >= 0), "ended" datetime NOT NULL, "sample" smallint unsigned NOT NULL CHECK ("sample" >= 0), "run_id" varchar(24) NOT NULL REFERENCES "games_run" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_entry" UNIQUE ("player", "table_key"));
INSERT INTO "games_entry" VALUES(1,'expert/classic/2026-12-28','c5470c797df7306b06cabb2d39444ca1',1152921508901812832,1440,'2026-12-31 03:18:00.649325',1,'7ef3de36519ba01dbafa');
INSERT INTO "games_entry" VALUES(2,'expert/classic/all','c5470c797df7306b06cabb2d39444ca1',1152921508901812832,1440,'2026-12-31 03:18:00.649325',1,'7ef3de36519ba01dbafa');
INSERT INTO "games_entry" VALUES(3,'beginner/classic/2026-12-28','43dee698eccf4cbe9cdc8773ec9bcb7b',138,1418,'2026-12-31 03:18:03.031063',1,'1e7ebc825b0426a2f63d');
INSERT INTO "games_entry" VALUES(4,'beginner/classic/all','43dee698eccf4cbe9cdc8773ec9bcb7b',138,1418,'2026-12-31 03:18:03.031063',1,'1e7ebc825b0426a2f63d');
CREATE TABLE "games_handover" ("source" varchar(32) NOT NULL PRIMARY KEY, "target_id" varchar(32) NOT NULL REFERENCES "clearfield_player" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "games_movechunk" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "moves" text NOT NULL, "run_id" varchar(24) NOT NULL REFERENCES "games_run" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "games_movechunk" VALUES(1,'o4,4@0 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@11 u0,0@11 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 f0,0@17 u0,0@17 ','22be84b19b37fd8c818b');
CREATE TABLE "games_preferences" ("player_id" varchar(32) NOT NULL PRIMARY KEY REFERENCES "clearfield_player" ("id") DEFERRABLE INITIALLY DEFERRED, "tap" varchar(4) NOT NULL, "hold" smallint unsigned NOT NULL CHECK ("hold" >= 0), "click_chords" bool NOT NULL, "auto_flag" bool NOT NULL, "questions" bool NOT NULL, "confirm" bool NOT NULL, "left_handed" bool NOT NULL, "sound" bool NOT NULL, "vibrate" bool NOT NULL, "theme" varchar(6) NOT NULL, "skin" varchar(7) NOT NULL, "square_pixels" smallint unsigned DEFAULT 0 NOT NULL CHECK ("square_pixels" >= 0));
INSERT INTO "games_preferences" VALUES('c5470c797df7306b06cabb2d39444ca1','open',350,0,0,0,0,0,0,0,'system','modern',31);
INSERT INTO "games_preferences" VALUES('1bcaff82c51832a24e636875bfcb683a','open',500,0,0,0,0,0,0,0,'dark','modern',0);
CREATE TABLE "games_profile" ("player_id" varchar(32) NOT NULL PRIMARY KEY REFERENCES "clearfield_player" ("id") DEFERRABLE INITIALLY DEFERRED, "public_id" varchar(16) NOT NULL UNIQUE, "private" bool NOT NULL);
INSERT INTO "games_profile" VALUES('c5470c797df7306b06cabb2d39444ca1','6153815ba3365aa4',0);
INSERT INTO "games_profile" VALUES('43dee698eccf4cbe9cdc8773ec9bcb7b','71932586fa32f300',0);
CREATE TABLE "games_run" ("id" varchar(24) NOT NULL PRIMARY KEY, "player" varchar(32) NOT NULL, "level" varchar(12) NOT NULL, "rows" smallint unsigned NOT NULL CHECK ("rows" >= 0), "cols" smallint unsigned NOT NULL CHECK ("cols" >= 0), "mine_count" smallint unsigned NOT NULL CHECK ("mine_count" >= 0), "no_guess" bool NOT NULL, "origin" varchar(10) NOT NULL, "day" date NULL, "assisted" bool NOT NULL, "hidden" bool NOT NULL, "outcome" varchar(7) NOT NULL, "score" integer unsigned NOT NULL CHECK ("score" >= 0), "uncovered" smallint unsigned NOT NULL CHECK ("uncovered" >= 0), "started" datetime NOT NULL, "ended" datetime NULL, "milliseconds" bigint unsigned NOT NULL CHECK ("milliseconds" >= 0), "clicks" integer unsigned NOT NULL CHECK ("clicks" >= 0), "bbbv" smallint unsigned NOT NULL CHECK ("bbbv" >= 0), "bbbv_done" smallint unsigned NOT NULL CHECK ("bbbv_done" >= 0), "layout" text NOT NULL, "moves" text NOT NULL, "flagless" bool NOT NULL, "hard" bool NOT NULL, "mistimed" bool NOT NULL, "paused" bool NOT NULL, "restart" bool NOT NULL, "setup_moves" integer unsigned NOT NULL CHECK ("setup_moves" >= 0), "contest" varchar(12) NOT NULL, "name_code" integer NULL, "speed" varchar(7) DEFAULT '' NOT NULL, "pause_milliseconds" bigint unsigned DEFAULT 0 NOT NULL CHECK ("pause_milliseconds" >= 0));
INSERT INTO "games_run" VALUES('0096ab0cc59603a70101','c5470c797df7306b06cabb2d39444ca1','beginner',9,9,10,1,'together',NULL,0,0,'won',1416,71,'2026-12-31 03:17:55.670000','2026-12-31 03:17:55.969335',295,19,15,15,'AAACCEAgAIAAFpA=','o3,3@0 o0,7@73 o0,8@87 o1,8@100 o2,8@113 o3,7@126 o4,6@139 o4,7@152 o4,8@164 o5,5@177 o5,6@190 o5,7@203 o6,4@216 o6,5@229 o7,5@242 o8,3@255 o8,5@268 o8,6@281 o8,8@295',1,0,0,0,0,0,'c76605b7335b',78639,'',0);
INSERT INTO "games_run" VALUES('6d1dfe129c3d88cfbedc','805564ec6e33113a403699bb5fdf0c49','beginner',9,9,10,1,'together',NULL,0,0,'won',1416,71,'2026-12-31 03:17:55.670000','2026-12-31 03:17:55.975704',295,19,15,15,'AAACCEAgAIAAFpA=','o3,3@0 o0,7@73 o0,8@87 o1,8@100 o2,8@113 o3,7@126 o4,6@139 o4,7@152 o4,8@164 o5,5@177 o5,6@190 o5,7@203 o6,4@216 o6,5@229 o7,5@242 o8,3@255 o8,5@268 o8,6@281 o8,8@295',1,0,0,0,0,0,'c76605b7335b',82287,'',0);
INSERT INTO "games_run" VALUES('3870cebcb91e32e8135b','c5470c797df7306b06cabb2d39444ca1','beginner',9,9,10,1,'race',NULL,0,0,'won',1417,71,'2026-12-31 03:18:00.028000','2026-12-31 03:18:00.278185',249,16,8,8,'BAAgBAAAEIABIQQB','o2,3@0 o0,1@54 o0,0@72 o2,0@85 o3,0@98 o3,1@110 o4,0@124 o6,2@137 o7,3@159 o7,4@173 o7,5@185 o7,6@198 o7,8@211 o8,3@224 o8,4@236 o8,7@249',1,0,0,0,0,0,'101098f47dbc',78639,'',0);
INSERT INTO "games_run" VALUES('40630ad1c68295ba9d53','805564ec6e33113a403699bb5fdf0c49','beginner',9,9,10,1,'race',NULL,0,0,'won',1414,71,'2026-12-31 03:18:00.028000','2026-12-31 03:18:00.493388',464,16,8,8,'BAAgBAAAEIABIQQB','o2,3@0 o0,1@286 o0,0@301 o2,0@314 o3,0@326 o3,1@339 o4,0@352 o6,2@365 o7,3@377 o7,4@390 o7,5@402 o7,6@415 o7,8@427 o8,3@440 o8,4@452 o8,7@464',1,0,0,0,0,0,'101098f47dbc',82287,'',0);
INSERT INTO "games_run" VALUES('dca3eed992e877110e3e','c5470c797df7306b06cabb2d39444ca1','custom',4,4,3,0,'offline',NULL,0,0,'won',251,13,'2026-12-31 03:17:01','2026-12-31 03:17:02.900000',1900,6,6,6,'BBAE','o0,0@0 o0,3@400 o1,2@900 o1,3@1200 o2,3@1500 o3,2@1900',1,0,0,0,0,0,'',78639,'',0);
INSERT INTO "games_run" VALUES('4fbb4ea15bca77bf9996','c5470c797df7306b06cabb2d39444ca1','custom',4,4,3,0,'offline',NULL,0,0,'lost',80,8,'2026-12-31 03:17:01','2026-12-31 03:17:01.700000',700,2,6,1,'BBAE','o0,0@0 o0,2@700',0,0,0,0,0,0,'',78639,'',0);
INSERT INTO "games_run" VALUES('7ef3de36519ba01dbafa','c5470c797df7306b06cabb2d39444ca1','expert',16,30,99,0,'fresh',NULL,0,0,'lost',1440,48,'2026-12-31 03:18:00.613000','2026-12-31 03:18:00.649325',35,3,156,2,'SgA4CDAiEBEBAE0oFgkYRgAkEAECLhyAAopBAgAhQASIIAAQFIIAUOAAYDwwYAAChgQgAAEQBCcAghygEA==','o8,8@0 o0,0@18 o0,1@35',0,0,0,0,0,0,'',78639,'',0);
INSERT INTO "games_run" VALUES('1e7ebc825b0426a2f63d','43dee698eccf4cbe9cdc8773ec9bcb7b','beginner',9,9,10,0,'fresh',NULL,0,0,'won',1418,71,'2026-12-31 03:18:02.892000','2026-12-31 03:18:03.031063',138,14,9,9,'IQAAABEGBIEAAg==','o4,4@0 o0,6@12 o0,7@22 o1,0@33 o2,0@44 o4,6@54 o5,2@65 o6,2@75 o4,0@85 o5,1@96 o6,0@106 o6,1@116 o7,0@127 o8,3@138',1,0,0,0,0,0,'',55877,'',0);
INSERT INTO "games_run" VALUES('98a0d6a1d2c81f82bae3','1bcaff82c51832a24e636875bfcb683a','beginner',9,9,10,0,'challenge',NULL,0,0,'won',1418,71,'2026-12-31 03:18:03.089000','2026-12-31 03:18:03.232917',143,14,9,9,'IQAAABEGBIEAAg==','o4,4@0 o0,6@14 o0,7@24 o1,0@35 o2,0@46 o4,6@57 o5,2@67 o6,2@78 o4,0@89 o5,1@99 o6,0@110 o6,1@121 o7,0@132 o8,3@143',1,0,0,0,0,0,'b05f2cee9120',21334,'',0);
INSERT INTO "games_run" VALUES('c56cb2f59ce3f2d0f6d8','1bcaff82c51832a24e636875bfcb683a','beginner',9,9,10,1,'race',NULL,0,0,'won',1416,71,'2026-12-31 03:18:07.307000','2026-12-31 03:18:07.646955',339,24,21,21,'IEECAABIIAAAARI=','o2,2@0 o0,4@49 o2,4@64 o1,5@78 o0,6@90 o1,6@103 o2,5@116 o2,6@129 o2,7@142 o1,8@155 o2,8@168 o3,4@181 o3,5@193 o3,6@206 o0,7@219 o3,7@232 o3,8@246 o4,4@259 o4,5@272 o6,3@285 o7,3@299 o8,2@313 o8,0@325 o8,3@339',1,0,0,0,0,0,'6bec9050a365',21334,'',0);
INSERT INTO "games_run" VALUES('d27b0459eda3a5309c48','f56b1ba50d920b762c41f531fdf9e5f0','beginner',9,9,10,1,'race',NULL,0,0,'won',1412,71,'2026-12-31 03:18:07.307000','2026-12-31 03:18:07.982796',674,24,21,21,'IEECAABIIAAAARI=','o2,2@0 o0,4@377 o2,4@392 o1,5@406 o0,6@418 o1,6@431 o2,5@444 o2,6@457 o2,7@470 o1,8@485 o2,8@498 o3,4@511 o3,5@524 o3,6@537 o0,7@551 o3,7@564 o3,8@577 o4,4@590 o4,5@604 o6,3@617 o7,3@631 o8,2@644 o8,0@657 o8,3@674',1,0,0,0,0,0,'6bec9050a365',18792,'',0);
INSERT INTO "games_run" VALUES('dab473b546b42b6e81ed','1bcaff82c51832a24e636875bfcb683a','expert',16,30,99,0,'fresh',NULL,0,0,'playing',0,0,'2026-12-31 03:18:08.201000',NULL,0,1,0,0,'','',0,0,0,0,0,0,'',21334,'',0);
INSERT INTO "games_run" VALUES('06c5bfa3222f67278397','43dee698eccf4cbe9cdc8773ec9bcb7b','beginner',9,9,10,0,'fresh',NULL,0,0,'lost',390,39,'2026-12-31 03:18:08.272000','2026-12-31 03:18:08.294550',21,3,14,2,'CuAAAAECAAABEAI=','o4,4@0 o0,0@11 o0,1@21',0,0,0,0,0,0,'',55877,'',0);
INSERT INTO "games_run" VALUES('22be84b19b37fd8c818b','43dee698eccf4cbe9cdc8773ec9bcb7b','beginner',9,9,10,0,'fresh',NULL,0,0,'playing',540,54,'2026-12-31 03:18:08.336000',NULL,0,121,0,0,'','',0,0,0,0,0,0,'',55877,'',0);
CREATE TABLE "puzzles_currentpuzzle" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "lesson" varchar(20) NOT NULL, "player_id" varchar(32) NOT NULL REFERENCES "clearfield_player" ("id") DEFERRABLE INITIALLY DEFERRED, "puzzle_id" varchar(20) NOT NULL REFERENCES "puzzles_puzzle" ("key") DEFERRABLE INITIALLY DEFERRED, "answer_id" bigint NULL REFERENCES "puzzles_try" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_current_puzzle" UNIQUE ("player_id", "lesson"));
INSERT INTO "puzzles_currentpuzzle" VALUES(1,'','1bcaff82c51832a24e636875bfcb683a','8c58406fff50d01fa041',1);
CREATE TABLE "puzzles_playerrating" ("value" real NOT NULL, "deviation" real NOT NULL, "volatility" real NOT NULL, "player_id" varchar(32) NOT NULL PRIMARY KEY REFERENCES "clearfield_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "puzzles_playerrating" VALUES(1.19587715087244578172e+03,284.854805898163,6.00013828736155885312e-02,'1bcaff82c51832a24e636875bfcb683a');
CREATE TABLE "puzzles_puzzle" ("value" real NOT NULL, "deviation" real NOT NULL, "volatility" real NOT NULL, "key" varchar(20) NOT NULL PRIMARY KEY, "theme" varchar(20) NOT NULL, "board" text NOT NULL);
INSERT INTO "puzzles_puzzle" VALUES(1.34990854443891907974e+03,1.89325838899021448467e+02,6.00014479948322160263e-02,'8c58406fff50d01fa041','1-2','*#*##*##* #*....... ##.....F. ##....... #*....... #*....... ##.F..... ###...F.. #*#*#*##*');
CREATE TABLE "puzzles_try" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "lesson" varchar(20) NOT NULL, "square" varchar(5) NOT NULL, "solved" bool NOT NULL, "made" datetime NOT NULL, "comes_back" datetime NULL, "change" smallint NULL, "puzzle_rating" real NULL, "puzzle_deviation" real NULL, "player_id" varchar(32) NOT NULL REFERENCES "clearfield_player" ("id") DEFERRABLE INITIALLY DEFERRED, "puzzle_id" varchar(20) NOT NULL REFERENCES "puzzles_puzzle" ("key") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "puzzles_try" VALUES(1,'','0,0',0,'2026-12-31 03:18:08.065811','2027-01-03 03:18:08.065833',-304,1250.0,200.0,'1bcaff82c51832a24e636875bfcb683a','8c58406fff50d01fa041');
CREATE TABLE "races_member" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "maker" bool NOT NULL, "seen" bigint NOT NULL, "left" bool NOT NULL, "removed" bool NOT NULL, "wins" integer unsigned NOT NULL CHECK ("wins" >= 0), "called" varchar(12) NOT NULL, "player_id" varchar(32) NOT NULL REFERENCES "clearfield_player" ("id") DEFERRABLE INITIALLY DEFERRED, "room_id" varchar(12) NOT NULL REFERENCES "races_room" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_member" UNIQUE ("room_id", "player_id"));
INSERT INTO "races_member" VALUES(1,1,1798687076635,0,0,1,'','c5470c797df7306b06cabb2d39444ca1','d6395ea83cd3');
INSERT INTO "races_member" VALUES(2,0,1798687080047,0,0,0,'','805564ec6e33113a403699bb5fdf0c49','d6395ea83cd3');
INSERT INTO "races_member" VALUES(3,1,1798687083265,0,0,1,'','1bcaff82c51832a24e636875bfcb683a','6bec9050a365');
INSERT INTO "races_member" VALUES(4,0,1798687083291,0,0,0,'','f56b1ba50d920b762c41f531fdf9e5f0','6bec9050a365');
CREATE TABLE "races_race" ("id" varchar(12) NOT NULL PRIMARY KEY, "level" varchar(12) NOT NULL, "layout" text NOT NULL, "start_row" smallint unsigned NOT NULL CHECK ("start_row" >= 0), "start_col" smallint unsigned NOT NULL CHECK ("start_col" >= 0), "created" datetime NOT NULL, "starts" bigint NOT NULL, "closes" bigint NOT NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "cols" smallint unsigned NOT NULL CHECK ("cols" >= 0), "mine_count" smallint unsigned NOT NULL CHECK ("mine_count" >= 0), "mode" varchar(12) NOT NULL, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "rows" smallint unsigned NOT NULL CHECK ("rows" >= 0), "rematch_id" varchar(12) NULL REFERENCES "races_race" ("id") DEFERRABLE INITIALLY DEFERRED, "room_id" varchar(12) NULL REFERENCES "races_room" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "races_race" VALUES('c76605b7335b','beginner','AAACCEAgAIAAFpA=',3,3,'2026-12-31 03:17:51.670868',1798687075670,1798687075965,21,0,0,'together',1,0,NULL,'d6395ea83cd3');
INSERT INTO "races_race" VALUES('101098f47dbc','beginner','BAAgBAAAEIABIQQB',2,3,'2026-12-31 03:17:56.029143',1798687080028,1798687080494,34,0,0,'race',2,0,NULL,'d6395ea83cd3');
INSERT INTO "races_race" VALUES('6bec9050a365','beginner','IEECAABIIAAAARI=',2,2,'2026-12-31 03:18:03.262163',1798687087307,1798687087984,55,0,0,'race',1,0,NULL,'6bec9050a365');
CREATE TABLE "races_racer" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "game" varchar(24) NOT NULL UNIQUE, "percent" smallint unsigned NOT NULL CHECK ("percent" >= 0), "mines_hit" smallint unsigned NOT NULL CHECK ("mines_hit" >= 0), "left" bool NOT NULL, "place" smallint unsigned NOT NULL CHECK ("place" >= 0), "milliseconds" bigint unsigned NOT NULL CHECK ("milliseconds" >= 0), "player_id" varchar(32) NOT NULL REFERENCES "clearfield_player" ("id") DEFERRABLE INITIALLY DEFERRED, "race_id" varchar(12) NOT NULL REFERENCES "races_race" ("id") DEFERRABLE INITIALLY DEFERRED, "position" text NOT NULL);
INSERT INTO "races_racer" VALUES(1,'0096ab0cc59603a70101',100,0,0,1,295,'c5470c797df7306b06cabb2d39444ca1','c76605b7335b','');
INSERT INTO "races_racer" VALUES(2,'6d1dfe129c3d88cfbedc',100,0,0,1,295,'805564ec6e33113a403699bb5fdf0c49','c76605b7335b','');
INSERT INTO "races_racer" VALUES(3,'3870cebcb91e32e8135b',100,0,0,1,249,'c5470c797df7306b06cabb2d39444ca1','101098f47dbc','+/3X23//7XfeXvs=,');
INSERT INTO "races_racer" VALUES(4,'40630ad1c68295ba9d53',100,0,0,2,464,'805564ec6e33113a403699bb5fdf0c49','101098f47dbc','+/3X23//7XfeXns=,');
INSERT INTO "races_racer" VALUES(5,'c56cb2f59ce3f2d0f6d8',100,0,0,1,339,'1bcaff82c51832a24e636875bfcb683a','6bec9050a365','37z133+33ffffu0B,');
INSERT INTO "races_racer" VALUES(6,'d27b0459eda3a5309c48',100,0,0,2,674,'f56b1ba50d920b762c41f531fdf9e5f0','6bec9050a365','37z133+33ffffuUB,');
CREATE TABLE "races_room" ("mode" varchar(12) NOT NULL, "level" varchar(12) NOT NULL, "rows" smallint unsigned NOT NULL CHECK ("rows" >= 0), "cols" smallint unsigned NOT NULL CHECK ("cols" >= 0), "mine_count" smallint unsigned NOT NULL CHECK ("mine_count" >= 0), "id" varchar(12) NOT NULL PRIMARY KEY, "used" datetime NOT NULL, "round_id" varchar(12) NULL REFERENCES "races_race" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "races_room" VALUES('race','beginner',0,0,0,'d6395ea83cd3','2999-01-01 00:00:00','101098f47dbc');
INSERT INTO "races_room" VALUES('race','beginner',0,0,0,'6bec9050a365','2999-01-01 00:00:00','6bec9050a365');
CREATE TABLE "review_loss" ("run_id" varchar(24) NOT NULL PRIMARY KEY REFERENCES "games_run" ("id") DEFERRABLE INITIALLY DEFERRED, "cause" varchar(20) NOT NULL, "pattern" varchar(30) NOT NULL, "version" smallint unsigned DEFAULT 1 NOT NULL CHECK ("version" >= 0));
INSERT INTO "review_loss" VALUES('7ef3de36519ba01dbafa','needless-guess','one-number',3);
CREATE TABLE "review_review" ("run_id" varchar(24) NOT NULL PRIMARY KEY REFERENCES "games_run" ("id") DEFERRABLE INITIALLY DEFERRED, "findings" text NOT NULL CHECK ((JSON_VALID("findings") OR "findings" IS NULL)), "route" text DEFAULT '' NOT NULL);
INSERT INTO "review_review" VALUES('dca3eed992e877110e3e','{"certain": 4, "wrong_flags": 0, "moments": [{"step": 2, "kind": "needless-guess", "square": [0, 3], "marks": {"number": [[2, 1], [3, 1]], "safe": [[1, 2]]}, "pattern": "1-1", "chance": 0.25, "best_chance": null, "chord": false, "hit": false, "waited": 0, "explanation": {"steps": [["group", {"number": 1, "need": 1, "rest": 0}, {"number": [3, 1]}, [["A", [2, 2, 3, 2], "exactly", 1]]], ["safe", {"number": 1, "need": 1}, {"number": [2, 1], "safe": [1, 2]}, [["A", [2, 2, 3, 2], "exactly", 1]]]], "lead": ["was-needless", {"percent": 25}, {"played": [0, 3]}, []], "pattern": "1-1"}}], "complete": true, "speed": {"uncovers": 6, "flags": 0, "chords": 0, "wasted": 0, "spare": {}, "savings": [], "moving": 1600, "breaks": 0, "thinking": {"1-1": [2, 300], "one-number": [3, 0]}}, "version": 3}','o1,2 f0,2 f2,2 c1,2 c2,1');
CREATE TABLE "together_logentry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "rev" integer unsigned NOT NULL CHECK ("rev" >= 0), "seat" bigint unsigned NOT NULL CHECK ("seat" >= 0), "kind" varchar(6) NOT NULL, "square" varchar(5) NOT NULL, "milliseconds" bigint unsigned NOT NULL CHECK ("milliseconds" >= 0), "changed" text NOT NULL, "unmarked" varchar(5) NOT NULL, "board_id" varchar(12) NOT NULL REFERENCES "together_sharedboard" ("race_id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_step" UNIQUE ("board_id", "rev"));
INSERT INTO "together_logentry" VALUES(1,1,0,'open','3,3',0,'0 701c0707c1f1fc7f1fc7f','','c76605b7335b');
INSERT INTO "together_logentry" VALUES(2,2,2,'open','0,7',73,'7 1','','c76605b7335b');
INSERT INTO "together_logentry" VALUES(3,3,2,'open','0,8',87,'8 1','0,7','c76605b7335b');
INSERT INTO "together_logentry" VALUES(4,4,2,'open','1,8',100,'18 1','0,8','c76605b7335b');
INSERT INTO "together_logentry" VALUES(5,5,2,'open','2,8',113,'28 1','1,8','c76605b7335b');
INSERT INTO "together_logentry" VALUES(6,6,2,'open','3,7',126,'37 1','2,8','c76605b7335b');
INSERT INTO "together_logentry" VALUES(7,7,2,'open','4,6',139,'46 1','3,7','c76605b7335b');
INSERT INTO "together_logentry" VALUES(8,8,2,'open','4,7',152,'47 1','4,6','c76605b7335b');
INSERT INTO "together_logentry" VALUES(9,9,2,'open','4,8',164,'48 1','4,7','c76605b7335b');
INSERT INTO "together_logentry" VALUES(10,10,2,'open','5,5',177,'55 1','4,8','c76605b7335b');
INSERT INTO "together_logentry" VALUES(11,11,2,'open','5,6',190,'56 1','5,5','c76605b7335b');
INSERT INTO "together_logentry" VALUES(12,12,2,'open','5,7',203,'57 300e03','5,6','c76605b7335b');
INSERT INTO "together_logentry" VALUES(13,13,2,'open','6,4',216,'64 1','5,7','c76605b7335b');
INSERT INTO "together_logentry" VALUES(14,14,2,'open','6,5',229,'65 1','6,4','c76605b7335b');
INSERT INTO "together_logentry" VALUES(15,15,2,'open','7,5',242,'75 1','6,5','c76605b7335b');
INSERT INTO "together_logentry" VALUES(16,16,2,'open','8,3',255,'83 1','7,5','c76605b7335b');
INSERT INTO "together_logentry" VALUES(17,17,2,'open','8,5',268,'85 1','8,3','c76605b7335b');
INSERT INTO "together_logentry" VALUES(18,18,2,'open','8,6',281,'86 1','8,5','c76605b7335b');
INSERT INTO "together_logentry" VALUES(19,19,2,'open','8,8',295,'88 1','8,6','c76605b7335b');
CREATE TABLE "together_sharedboard" ("race_id" varchar(12) NOT NULL PRIMARY KEY REFERENCES "races_race" ("id") DEFERRABLE INITIALLY DEFERRED, "rev" integer unsigned NOT NULL CHECK ("rev" >= 0), "state" text NOT NULL, "recorded" bool NOT NULL);
INSERT INTO "together_sharedboard" VALUES('c76605b7335b',19,'{"game": {"id": "0153ea6227a2a10f7353", "no_guess": true, "origin": "fresh", "rev": 19, "banked": 1416, "clicks": 19, "started": 1798687075670, "milliseconds": 295, "format": 1, "level": ["beginner", 9, 9, 10], "board": ["AAACCEAgAIAAFpA=", "//311z/f/XffaW8B", "", ""], "opening": [3, 3], "proved": "//3333///ffff/8B"}, "team": {"2": [24, 0, 0, 0, [8, 8], 19, 0]}}',1);
CREATE INDEX "clearfield_usage_ends_e522608a" ON "clearfield_usage" ("ends");
CREATE INDEX "accounts_account_code_hash_bc73095b" ON "accounts_account" ("code_hash");
CREATE INDEX "accounts_device_account_id_b005deef" ON "accounts_device" ("account_id");
CREATE INDEX "accounts_pass_account_id_1524e605" ON "accounts_pass" ("account_id");
CREATE INDEX "accounts_passkey_account_id_39b439c9" ON "accounts_passkey" ("account_id");
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_user_groups_user_id_group_id_94350c0c_uniq" ON "auth_user_groups" ("user_id", "group_id");
CREATE INDEX "auth_user_groups_user_id_6a12ed8b" ON "auth_user_groups" ("user_id");
CREATE INDEX "auth_user_groups_group_id_97559544" ON "auth_user_groups" ("group_id");
CREATE UNIQUE INDEX "auth_user_user_permissions_user_id_permission_id_14a6b632_uniq" ON "auth_user_user_permissions" ("user_id", "permission_id");
CREATE INDEX "auth_user_user_permissions_user_id_a95ead1b" ON "auth_user_user_permissions" ("user_id");
CREATE INDEX "auth_user_user_permissions_permission_id_1fbb5f2c" ON "auth_user_user_permissions" ("permission_id");
CREATE INDEX "django_admin_log_content_type_id_c4bce8eb" ON "django_admin_log" ("content_type_id");
CREATE INDEX "django_admin_log_user_id_c564eba6" ON "django_admin_log" ("user_id");
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE INDEX "axes_accessattempt_user_agent_ad89678b" ON "axes_accessattempt" ("user_agent");
CREATE INDEX "axes_accessattempt_ip_address_10922d9c" ON "axes_accessattempt" ("ip_address");
CREATE INDEX "axes_accessattempt_username_3f2d4ca0" ON "axes_accessattempt" ("username");
CREATE UNIQUE INDEX "axes_accessattempt_username_ip_address_user_agent_8ea22282_uniq" ON "axes_accessattempt" ("username", "ip_address", "user_agent");
CREATE INDEX "axes_accessfailurelog_user_agent_ea145dda" ON "axes_accessfailurelog" ("user_agent");
CREATE INDEX "axes_accessfailurelog_ip_address_2e9f5a7f" ON "axes_accessfailurelog" ("ip_address");
CREATE INDEX "axes_accessfailurelog_username_a8b7e8a4" ON "axes_accessfailurelog" ("username");
CREATE INDEX "axes_accesslog_user_agent_0e659004" ON "axes_accesslog" ("user_agent");
CREATE INDEX "axes_accesslog_ip_address_86b417e5" ON "axes_accesslog" ("ip_address");
CREATE INDEX "axes_accesslog_username_df93064b" ON "axes_accesslog" ("username");
CREATE INDEX "challenges_attempt_challenge_id_e5f6ef05" ON "challenges_attempt" ("challenge_id");
CREATE INDEX "comments_block_address_ff271573" ON "comments_block" ("address");
CREATE INDEX "comments_block_comment_id_6920e0a4" ON "comments_block" ("comment_id");
CREATE INDEX "comments_link_digest_7123613a" ON "comments_link" ("digest");
CREATE INDEX "comments_link_comment_id_21e1d974" ON "comments_link" ("comment_id");
CREATE INDEX "comments_notice_comment_id_7fa3c534" ON "comments_notice" ("comment_id");
CREATE INDEX "comments_report_visitor_8ca2731a" ON "comments_report" ("visitor");
CREATE INDEX "comments_report_comment_id_bbaf98e5" ON "comments_report" ("comment_id");
CREATE INDEX "comments_comment_root_de936a79" ON "comments_comment" ("root");
CREATE INDEX "comments_comment_visitor_7681a5d7" ON "comments_comment" ("visitor");
CREATE INDEX "comments_comment_receipt_4093f6d5" ON "comments_comment" ("receipt");
CREATE INDEX "comments_comment_parent_id_3e0802fb" ON "comments_comment" ("parent_id");
CREATE INDEX "comments_by_status" ON "comments_comment" ("thread_id", "status", "id");
CREATE INDEX "comments_reading_order" ON "comments_comment" ("thread_id", "began", "root", "id", "listed") WHERE "listed";
CREATE UNIQUE INDEX "comments_imported_once" ON "comments_comment" ("origin") WHERE NOT ("origin" = '');
CREATE INDEX "comments_replynotice_due_0c529f2f" ON "comments_replynotice" ("due");
CREATE INDEX "comments_unseen_replies" ON "comments_replynotice" ("player_id", "seen");
CREATE INDEX "comments_subscription_due_aee342cf" ON "comments_subscription" ("due");
CREATE INDEX "comments_subscription_stop_key_b9c3873b" ON "comments_subscription" ("stop_key");
CREATE INDEX "devlog_oldslug_article_id_7f38baea" ON "devlog_oldslug" ("article_id");
CREATE INDEX "devlog_dailyreads_article_id_b3e0c90c" ON "devlog_dailyreads" ("article_id");
CREATE INDEX "devlog_arti_publish_1592b8_idx" ON "devlog_article" ("published_at");
CREATE INDEX "devlog_arti_kind_4f505a_idx" ON "devlog_article" ("kind", "status", "published_at");
CREATE INDEX "devlog_tag_slug_e608fae8" ON "devlog_tag" ("slug");
CREATE INDEX "devlog_tag_article_id_1f3122f1" ON "devlog_tag" ("article_id");
CREATE INDEX "games_movechunk_run_id_0ddffac3" ON "games_movechunk" ("run_id");
CREATE INDEX "games_entry_run_id_fbac35b6" ON "games_entry" ("run_id");
CREATE INDEX "entry_order" ON "games_entry" ("table_key", "merit", "ended");
CREATE INDEX "entry_sample" ON "games_entry" ("table_key", "sample", "merit", "ended");
CREATE INDEX "games_handover_target_id_64112e8a" ON "games_handover" ("target_id");
CREATE UNIQUE INDEX "one_daily_try" ON "games_run" ("player", "day") WHERE "origin" = 'daily';
CREATE INDEX "run_history" ON "games_run" ("player", "started" DESC);
CREATE INDEX "run_started" ON "games_run" ("started");
CREATE INDEX "run_by_name" ON "games_run" ("name_code");
CREATE INDEX "run_held" ON "games_run" ("started", "hidden", "player") WHERE "speed" = 'held';
CREATE INDEX "try_by_player" ON "puzzles_try" ("player_id", "puzzle_id");
CREATE UNIQUE INDEX "one_rated_try" ON "puzzles_try" ("player_id", "puzzle_id") WHERE "change" IS NOT NULL;
CREATE INDEX "puzzle_by_theme" ON "puzzles_puzzle" ("theme", "value");
CREATE INDEX "puzzle_by_rating" ON "puzzles_puzzle" ("value");
CREATE INDEX "puzzles_try_made_87052ba3" ON "puzzles_try" ("made");
CREATE INDEX "puzzles_try_puzzle_id_0ddaf64c" ON "puzzles_try" ("puzzle_id");
CREATE INDEX "puzzles_currentpuzzle_puzzle_id_3b4369db" ON "puzzles_currentpuzzle" ("puzzle_id");
CREATE INDEX "puzzles_currentpuzzle_answer_id_c7fceca9" ON "puzzles_currentpuzzle" ("answer_id");
CREATE INDEX "races_race_created_bd689861" ON "races_race" ("created");
CREATE INDEX "races_race_rematch_id_50ddfeea" ON "races_race" ("rematch_id");
CREATE INDEX "races_racer_player_id_ea4fdc8a" ON "races_racer" ("player_id");
CREATE INDEX "races_racer_race_id_9eda4c88" ON "races_racer" ("race_id");
CREATE INDEX "races_room_used_6cdaaf83" ON "races_room" ("used");
CREATE INDEX "races_room_round_id_708919f5" ON "races_room" ("round_id");
CREATE INDEX "races_race_room_id_4534bdea" ON "races_race" ("room_id");
CREATE INDEX "races_member_player_id_c85f8a5b" ON "races_member" ("player_id");
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
CREATE INDEX "unrecorded" ON "together_sharedboard" ("race_id") WHERE NOT "recorded";
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',64);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',0);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',58);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',232);
INSERT INTO "sqlite_sequence" VALUES('auth_group',0);
INSERT INTO "sqlite_sequence" VALUES('auth_user',1);
INSERT INTO "sqlite_sequence" VALUES('axes_accessattempt',0);
INSERT INTO "sqlite_sequence" VALUES('axes_accesslog',0);
INSERT INTO "sqlite_sequence" VALUES('comments_comment',2);
INSERT INTO "sqlite_sequence" VALUES('comments_replynotice',0);
INSERT INTO "sqlite_sequence" VALUES('comments_subscription',1);
INSERT INTO "sqlite_sequence" VALUES('devlog_article',5);
INSERT INTO "sqlite_sequence" VALUES('devlog_tag',1);
INSERT INTO "sqlite_sequence" VALUES('puzzles_currentpuzzle',1);
INSERT INTO "sqlite_sequence" VALUES('races_racer',6);
INSERT INTO "sqlite_sequence" VALUES('races_member',4);
INSERT INTO "sqlite_sequence" VALUES('together_logentry',19);
INSERT INTO "sqlite_sequence" VALUES('games_entry',6);
INSERT INTO "sqlite_sequence" VALUES('clearfield_appearance',1);
INSERT INTO "sqlite_sequence" VALUES('devlog_image',1);
INSERT INTO "sqlite_sequence" VALUES('challenges_attempt',2);
INSERT INTO "sqlite_sequence" VALUES('puzzles_try',1);
INSERT INTO "sqlite_sequence" VALUES('accounts_device',1);
INSERT INTO "sqlite_sequence" VALUES('games_movechunk',1);
COMMIT;
