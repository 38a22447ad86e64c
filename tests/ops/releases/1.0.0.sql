BEGIN TRANSACTION;
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_usage','Can add usage');
INSERT INTO "auth_permission" VALUES(2,1,'change_usage','Can change usage');
INSERT INTO "auth_permission" VALUES(3,1,'delete_usage','Can delete usage');
INSERT INTO "auth_permission" VALUES(4,1,'view_usage','Can view usage');
INSERT INTO "auth_permission" VALUES(5,2,'add_dailyboard','Can add daily board');
INSERT INTO "auth_permission" VALUES(6,2,'change_dailyboard','Can change daily board');
INSERT INTO "auth_permission" VALUES(7,2,'delete_dailyboard','Can delete daily board');
INSERT INTO "auth_permission" VALUES(8,2,'view_dailyboard','Can view daily board');
INSERT INTO "auth_permission" VALUES(9,3,'add_displayname','Can add display name');
INSERT INTO "auth_permission" VALUES(10,3,'change_displayname','Can change display name');
INSERT INTO "auth_permission" VALUES(11,3,'delete_displayname','Can delete display name');
INSERT INTO "auth_permission" VALUES(12,3,'view_displayname','Can view display name');
INSERT INTO "auth_permission" VALUES(13,4,'add_run','Can add run');
INSERT INTO "auth_permission" VALUES(14,4,'change_run','Can change run');
INSERT INTO "auth_permission" VALUES(15,4,'delete_run','Can delete run');
INSERT INTO "auth_permission" VALUES(16,4,'view_run','Can view run');
INSERT INTO "auth_permission" VALUES(17,5,'add_movechunk','Can add move chunk');
INSERT INTO "auth_permission" VALUES(18,5,'change_movechunk','Can change move chunk');
INSERT INTO "auth_permission" VALUES(19,5,'delete_movechunk','Can delete move chunk');
INSERT INTO "auth_permission" VALUES(20,5,'view_movechunk','Can view move chunk');
INSERT INTO "auth_permission" VALUES(21,6,'add_entry','Can add entry');
INSERT INTO "auth_permission" VALUES(22,6,'change_entry','Can change entry');
INSERT INTO "auth_permission" VALUES(23,6,'delete_entry','Can delete entry');
INSERT INTO "auth_permission" VALUES(24,6,'view_entry','Can view entry');
INSERT INTO "auth_permission" VALUES(25,7,'add_image','Can add image');
INSERT INTO "auth_permission" VALUES(26,7,'change_image','Can change image');
INSERT INTO "auth_permission" VALUES(27,7,'delete_image','Can delete image');
INSERT INTO "auth_permission" VALUES(28,7,'view_image','Can view image');
INSERT INTO "auth_permission" VALUES(29,8,'add_installation','Can add installation');
INSERT INTO "auth_permission" VALUES(30,8,'change_installation','Can change installation');
INSERT INTO "auth_permission" VALUES(31,8,'delete_installation','Can delete installation');
INSERT INTO "auth_permission" VALUES(32,8,'view_installation','Can view installation');
INSERT INTO "auth_permission" VALUES(33,9,'add_article','Can add article');
INSERT INTO "auth_permission" VALUES(34,9,'change_article','Can change article');
INSERT INTO "auth_permission" VALUES(35,9,'delete_article','Can delete article');
INSERT INTO "auth_permission" VALUES(36,9,'view_article','Can view article');
INSERT INTO "auth_permission" VALUES(37,10,'add_oldslug','Can add old slug');
INSERT INTO "auth_permission" VALUES(38,10,'change_oldslug','Can change old slug');
INSERT INTO "auth_permission" VALUES(39,10,'delete_oldslug','Can delete old slug');
INSERT INTO "auth_permission" VALUES(40,10,'view_oldslug','Can view old slug');
INSERT INTO "auth_permission" VALUES(41,11,'add_policy','Can add settings');
INSERT INTO "auth_permission" VALUES(42,11,'change_policy','Can change settings');
INSERT INTO "auth_permission" VALUES(43,11,'delete_policy','Can delete settings');
INSERT INTO "auth_permission" VALUES(44,11,'view_policy','Can view settings');
INSERT INTO "auth_permission" VALUES(45,12,'add_thread','Can add thread');
INSERT INTO "auth_permission" VALUES(46,12,'change_thread','Can change thread');
INSERT INTO "auth_permission" VALUES(47,12,'delete_thread','Can delete thread');
INSERT INTO "auth_permission" VALUES(48,12,'view_thread','Can view thread');
INSERT INTO "auth_permission" VALUES(49,13,'add_comment','Can add comment');
INSERT INTO "auth_permission" VALUES(50,13,'change_comment','Can change comment');
INSERT INTO "auth_permission" VALUES(51,13,'delete_comment','Can delete comment');
INSERT INTO "auth_permission" VALUES(52,13,'view_comment','Can view comment');
INSERT INTO "auth_permission" VALUES(53,14,'add_block','Can add blocked writer');
INSERT INTO "auth_permission" VALUES(54,14,'change_block','Can change blocked writer');
INSERT INTO "auth_permission" VALUES(55,14,'delete_block','Can delete blocked writer');
INSERT INTO "auth_permission" VALUES(56,14,'view_block','Can view blocked writer');
INSERT INTO "auth_permission" VALUES(57,15,'add_link','Can add link');
INSERT INTO "auth_permission" VALUES(58,15,'change_link','Can change link');
INSERT INTO "auth_permission" VALUES(59,15,'delete_link','Can delete link');
INSERT INTO "auth_permission" VALUES(60,15,'view_link','Can view link');
INSERT INTO "auth_permission" VALUES(61,16,'add_notice','Can add notice');
INSERT INTO "auth_permission" VALUES(62,16,'change_notice','Can change notice');
INSERT INTO "auth_permission" VALUES(63,16,'delete_notice','Can delete notice');
INSERT INTO "auth_permission" VALUES(64,16,'view_notice','Can view notice');
INSERT INTO "auth_permission" VALUES(65,17,'add_report','Can add report');
INSERT INTO "auth_permission" VALUES(66,17,'change_report','Can change report');
INSERT INTO "auth_permission" VALUES(67,17,'delete_report','Can delete report');
INSERT INTO "auth_permission" VALUES(68,17,'view_report','Can view report');
INSERT INTO "auth_permission" VALUES(69,18,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(70,18,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(71,18,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(72,18,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(73,19,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(74,19,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(75,19,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(76,19,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(77,20,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(78,20,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(79,20,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(80,20,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(81,21,'add_user','Can add user');
INSERT INTO "auth_permission" VALUES(82,21,'change_user','Can change user');
INSERT INTO "auth_permission" VALUES(83,21,'delete_user','Can delete user');
INSERT INTO "auth_permission" VALUES(84,21,'view_user','Can view user');
INSERT INTO "auth_permission" VALUES(85,22,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(86,22,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(87,22,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(88,22,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(89,23,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(90,23,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(91,23,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(92,23,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(93,24,'add_accessattempt','Can add access attempt');
INSERT INTO "auth_permission" VALUES(94,24,'change_accessattempt','Can change access attempt');
INSERT INTO "auth_permission" VALUES(95,24,'delete_accessattempt','Can delete access attempt');
INSERT INTO "auth_permission" VALUES(96,24,'view_accessattempt','Can view access attempt');
INSERT INTO "auth_permission" VALUES(97,25,'add_accesslog','Can add access log');
INSERT INTO "auth_permission" VALUES(98,25,'change_accesslog','Can change access log');
INSERT INTO "auth_permission" VALUES(99,25,'delete_accesslog','Can delete access log');
INSERT INTO "auth_permission" VALUES(100,25,'view_accesslog','Can view access log');
INSERT INTO "auth_permission" VALUES(101,26,'add_accessfailurelog','Can add access failure');
INSERT INTO "auth_permission" VALUES(102,26,'change_accessfailurelog','Can change access failure');
INSERT INTO "auth_permission" VALUES(103,26,'delete_accessfailurelog','Can delete access failure');
INSERT INTO "auth_permission" VALUES(104,26,'view_accessfailurelog','Can view access failure');
INSERT INTO "auth_permission" VALUES(105,27,'add_accessattemptexpiration','Can add access attempt expiration');
INSERT INTO "auth_permission" VALUES(106,27,'change_accessattemptexpiration','Can change access attempt expiration');
INSERT INTO "auth_permission" VALUES(107,27,'delete_accessattemptexpiration','Can delete access attempt expiration');
INSERT INTO "auth_permission" VALUES(108,27,'view_accessattemptexpiration','Can view access attempt expiration');
CREATE TABLE "auth_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "first_name" varchar(150) NOT NULL);
INSERT INTO "auth_user" VALUES(1,'pbkdf2_sha256$1000000$YEpcu0vRS3oFSbPEZUUlba$VZYi5ke3hX8Wijl86rDMaIQJ8v7k5oIKKlhfQf4jLhs=',NULL,1,'owner','','',1,1,'2026-12-25 05:27:42.445211','');
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "axes_accessattempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "get_data" text NOT NULL, "post_data" text NOT NULL, "failures_since_start" integer unsigned NOT NULL CHECK ("failures_since_start" >= 0));
CREATE TABLE "axes_accessattemptexpiration" ("access_attempt_id" integer NOT NULL PRIMARY KEY REFERENCES "axes_accessattempt" ("id") DEFERRABLE INITIALLY DEFERRED, "expires_at" datetime NOT NULL);
CREATE TABLE "axes_accessfailurelog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "locked_out" bool NOT NULL);
CREATE TABLE "axes_accesslog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "logout_time" datetime NULL, "session_hash" varchar(64) NOT NULL);
CREATE TABLE "clearfield_usage" ("key" varchar(120) NOT NULL PRIMARY KEY, "count" integer NOT NULL, "ends" bigint NOT NULL);
INSERT INTO "clearfield_usage" VALUES('session:c1cde4644a0a6d3e12248b3ea52a052f',1,1798177063);
INSERT INTO "clearfield_usage" VALUES('look-back:2dc61f3a76458a2a34bfd821829bb304',1,1798177064);
INSERT INTO "clearfield_usage" VALUES('comment:2dc61f3a76458a2a34bfd821829bb304',2,1798177064);
INSERT INTO "clearfield_usage" VALUES('comment-address:c1cde4644a0a6d3e12248b3ea52a052f',2,1798177064);
INSERT INTO "clearfield_usage" VALUES('comment-day:c1cde4644a0a6d3e12248b3ea52a052f',2,1798262864);
CREATE TABLE "comments_block" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "visitor" varchar(32) NOT NULL UNIQUE, "address" varchar(32) NOT NULL, "address_seen" datetime NOT NULL, "created" datetime NOT NULL, "comment_id" bigint NULL REFERENCES "comments_comment" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "comments_comment" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "root" bigint NOT NULL, "name" varchar(60) NOT NULL, "body" text NOT NULL, "html" text NOT NULL, "by_owner" bool NOT NULL, "status" varchar(10) NOT NULL, "held_because" varchar(100) NOT NULL, "approved" bool NOT NULL, "listed" bool NOT NULL, "created" datetime NOT NULL, "edited" datetime NULL, "visitor" varchar(32) NOT NULL, "address" varchar(32) NOT NULL, "receipt" varchar(64) NOT NULL, "parent_id" bigint NULL REFERENCES "comments_comment" ("id") DEFERRABLE INITIALLY DEFERRED, "thread_id" varchar(40) NOT NULL REFERENCES "comments_thread" ("key") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "comments_comment" VALUES(1,1,'A reader','Flags earn nothing, 地雷 or not 🚩','<p>Flags earn nothing, 地雷 or not 🚩</p>',0,'published','',0,1,'2026-12-25 05:27:44.405600',NULL,'2dc61f3a76458a2a34bfd821829bb304','c1cde4644a0a6d3e12248b3ea52a052f','cba7c3c6d6fe2196410d66a0a9774d263a7d432e28f0888a0af0d7927d3edb6e',NULL,'game:1');
INSERT INTO "comments_comment" VALUES(2,2,'A reader','It''s 3*3 and 5*5; <b>not bold</b>','<p>It''s 3*3 and 5*5; &lt;b&gt;not bold&lt;/b&gt;</p>',0,'published','',0,1,'2026-12-25 05:27:44.441078',NULL,'2dc61f3a76458a2a34bfd821829bb304','c1cde4644a0a6d3e12248b3ea52a052f','4330a9988a0181ec9f6ce0b56b649b6e6dd74f8b3eb334431da523fe8230e52a',NULL,'game:1');
CREATE TABLE "comments_link" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "digest" varchar(32) NOT NULL, "comment_id" bigint NOT NULL REFERENCES "comments_comment" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "comments_notice" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(10) NOT NULL, "site" text NOT NULL, "created" datetime NOT NULL, "due" datetime NOT NULL, "comment_id" bigint NOT NULL REFERENCES "comments_comment" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "comments_policy" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "hold_all" bool NOT NULL);
CREATE TABLE "comments_report" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "visitor" varchar(32) NOT NULL, "settled" bool NOT NULL, "created" datetime NOT NULL, "comment_id" bigint NOT NULL REFERENCES "comments_comment" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "comments_one_report_each" UNIQUE ("comment_id", "visitor"));
CREATE TABLE "comments_thread" ("key" varchar(40) NOT NULL PRIMARY KEY, "closed" bool NOT NULL, "published" integer unsigned NOT NULL CHECK ("published" >= 0), "listed" integer unsigned NOT NULL CHECK ("listed" >= 0));
INSERT INTO "comments_thread" VALUES('game:1',0,2,2);
CREATE TABLE "devlog_article" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "title" varchar(200) NOT NULL, "slug" varchar(80) NOT NULL UNIQUE, "summary" text NOT NULL, "body" text NOT NULL, "byline" varchar(100) NOT NULL, "status" varchar(10) NOT NULL, "published_at" datetime NULL, "featured" bool NOT NULL, "uuid" char(32) NOT NULL, "updated_at" datetime NOT NULL, "html" text NOT NULL, "minutes" integer unsigned NOT NULL CHECK ("minutes" >= 0));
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
','{site}','published','2026-12-25 05:27:41',1,'b989973116da47c798d1213ccc09268f','2026-12-25 05:27:41.392298','<p>Here is a bad way to play Minesweeper. Put flags on thirty squares that hold no mine. Then find a mine and step on it, on purpose.</p>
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
',6);
INSERT INTO "devlog_article" VALUES(2,'Corners first','corners-first','Why.','A corner has three neighbours. ![A pixel](/devlog/images/ef1955ae757c8b966c832483.gif)','','published','2026-12-25 05:27:43',0,'2b84327fd2304d8fb8f2403c2f335469','2026-12-25 05:27:43.542792','<p>A corner has three neighbours. <img src="/devlog/images/ef1955ae757c8b966c832483.gif" alt="A pixel" loading="lazy" /></p>
',1);
CREATE TABLE "devlog_image" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(40) NOT NULL UNIQUE, "description" varchar(200) NOT NULL, "content" BLOB NOT NULL, "uploaded_at" datetime NOT NULL);
INSERT INTO "devlog_image" VALUES(1,'ef1955ae757c8b966c832483.gif','A pixel',X'47494638396101000100800000000000FFFFFF21F90401000000002C000000000100010000020144003B','2026-12-25 05:27:43.444145');
CREATE TABLE "devlog_installation" ("name" varchar(80) NOT NULL PRIMARY KEY, "article_uuid" char(32) NOT NULL, "installed_at" datetime NOT NULL);
INSERT INTO "devlog_installation" VALUES('when-losing-was-the-best-strategy','b989973116da47c798d1213ccc09268f','2026-12-25 05:27:41.392298');
CREATE TABLE "devlog_oldslug" ("slug" varchar(80) NOT NULL PRIMARY KEY, "article_id" bigint NOT NULL REFERENCES "devlog_article" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'clearfield','usage');
INSERT INTO "django_content_type" VALUES(2,'games','dailyboard');
INSERT INTO "django_content_type" VALUES(3,'games','displayname');
INSERT INTO "django_content_type" VALUES(4,'games','run');
INSERT INTO "django_content_type" VALUES(5,'games','movechunk');
INSERT INTO "django_content_type" VALUES(6,'games','entry');
INSERT INTO "django_content_type" VALUES(7,'devlog','image');
INSERT INTO "django_content_type" VALUES(8,'devlog','installation');
INSERT INTO "django_content_type" VALUES(9,'devlog','article');
INSERT INTO "django_content_type" VALUES(10,'devlog','oldslug');
INSERT INTO "django_content_type" VALUES(11,'comments','policy');
INSERT INTO "django_content_type" VALUES(12,'comments','thread');
INSERT INTO "django_content_type" VALUES(13,'comments','comment');
INSERT INTO "django_content_type" VALUES(14,'comments','block');
INSERT INTO "django_content_type" VALUES(15,'comments','link');
INSERT INTO "django_content_type" VALUES(16,'comments','notice');
INSERT INTO "django_content_type" VALUES(17,'comments','report');
INSERT INTO "django_content_type" VALUES(18,'admin','logentry');
INSERT INTO "django_content_type" VALUES(19,'auth','permission');
INSERT INTO "django_content_type" VALUES(20,'auth','group');
INSERT INTO "django_content_type" VALUES(21,'auth','user');
INSERT INTO "django_content_type" VALUES(22,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(23,'sessions','session');
INSERT INTO "django_content_type" VALUES(24,'axes','accessattempt');
INSERT INTO "django_content_type" VALUES(25,'axes','accesslog');
INSERT INTO "django_content_type" VALUES(26,'axes','accessfailurelog');
INSERT INTO "django_content_type" VALUES(27,'axes','accessattemptexpiration');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-12-25 05:27:41.084759');
INSERT INTO "django_migrations" VALUES(2,'auth','0001_initial','2026-12-25 05:27:41.098665');
INSERT INTO "django_migrations" VALUES(3,'admin','0001_initial','2026-12-25 05:27:41.106465');
INSERT INTO "django_migrations" VALUES(4,'admin','0002_logentry_remove_auto_add','2026-12-25 05:27:41.115497');
INSERT INTO "django_migrations" VALUES(5,'admin','0003_logentry_add_action_flag_choices','2026-12-25 05:27:41.120461');
INSERT INTO "django_migrations" VALUES(6,'contenttypes','0002_remove_content_type_name','2026-12-25 05:27:41.135228');
INSERT INTO "django_migrations" VALUES(7,'auth','0002_alter_permission_name_max_length','2026-12-25 05:27:41.148022');
INSERT INTO "django_migrations" VALUES(8,'auth','0003_alter_user_email_max_length','2026-12-25 05:27:41.157467');
INSERT INTO "django_migrations" VALUES(9,'auth','0004_alter_user_username_opts','2026-12-25 05:27:41.164285');
INSERT INTO "django_migrations" VALUES(10,'auth','0005_alter_user_last_login_null','2026-12-25 05:27:41.173115');
INSERT INTO "django_migrations" VALUES(11,'auth','0006_require_contenttypes_0002','2026-12-25 05:27:41.173912');
INSERT INTO "django_migrations" VALUES(12,'auth','0007_alter_validators_add_error_messages','2026-12-25 05:27:41.180208');
INSERT INTO "django_migrations" VALUES(13,'auth','0008_alter_user_username_max_length','2026-12-25 05:27:41.189697');
INSERT INTO "django_migrations" VALUES(14,'auth','0009_alter_user_last_name_max_length','2026-12-25 05:27:41.199476');
INSERT INTO "django_migrations" VALUES(15,'auth','0010_alter_group_name_max_length','2026-12-25 05:27:41.208967');
INSERT INTO "django_migrations" VALUES(16,'auth','0011_update_proxy_permissions','2026-12-25 05:27:41.215550');
INSERT INTO "django_migrations" VALUES(17,'auth','0012_alter_user_first_name_max_length','2026-12-25 05:27:41.228806');
INSERT INTO "django_migrations" VALUES(18,'axes','0001_initial','2026-12-25 05:27:41.232475');
INSERT INTO "django_migrations" VALUES(19,'axes','0002_auto_20151217_2044','2026-12-25 05:27:41.262837');
INSERT INTO "django_migrations" VALUES(20,'axes','0003_auto_20160322_0929','2026-12-25 05:27:41.273303');
INSERT INTO "django_migrations" VALUES(21,'axes','0004_auto_20181024_1538','2026-12-25 05:27:41.282568');
INSERT INTO "django_migrations" VALUES(22,'axes','0005_remove_accessattempt_trusted','2026-12-25 05:27:41.288295');
INSERT INTO "django_migrations" VALUES(23,'axes','0006_remove_accesslog_trusted','2026-12-25 05:27:41.293271');
INSERT INTO "django_migrations" VALUES(24,'axes','0007_alter_accessattempt_unique_together','2026-12-25 05:27:41.300833');
INSERT INTO "django_migrations" VALUES(25,'axes','0008_accessfailurelog','2026-12-25 05:27:41.302789');
INSERT INTO "django_migrations" VALUES(26,'axes','0009_add_session_hash','2026-12-25 05:27:41.307014');
INSERT INTO "django_migrations" VALUES(27,'axes','0010_accessattemptexpiration','2026-12-25 05:27:41.309671');
INSERT INTO "django_migrations" VALUES(28,'clearfield','0001_initial','2026-12-25 05:27:41.311375');
INSERT INTO "django_migrations" VALUES(29,'comments','0001_initial','2026-12-25 05:27:41.341460');
INSERT INTO "django_migrations" VALUES(30,'devlog','0001_initial','2026-12-25 05:27:41.347107');
INSERT INTO "django_migrations" VALUES(31,'games','0001_initial','2026-12-25 05:27:41.359099');
INSERT INTO "django_migrations" VALUES(32,'sessions','0001_initial','2026-12-25 05:27:41.361303');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('177a5605f295c4a6351274d056b052c2bc60be9b','.eJztUttqwzAM_ZXh50Bjx03iQKHpVgbby2CPowzHVlJTxy52emGl_z55dNBfGMx-0JElHR1hXYjaeqOANBdi4QiWNKSDwTgHgWQk-FMkDcszory9odE4QFghdP5zOEBEr5c2wjUjRxPN5AOyMK1K2heyKvm8lkwWvOt1zWjNRNcVOUf2QY4_jY3GfFrLimqtO1lQJpTMaxCY44NBNRjvA8RtkgRH0lDGElJg9lNMFFGOewspkKOKOMkwAbLSStQUFZS8KKok3VoTQXmn0wRCZKSTbpcyeZmGtEbt4h29m7DzIc-KZTF_6G_23_-zfr3ET3_ALep9GCV-Ls1-1_7jbu8FXppvcDu8DDrF2sd1-9Sm8_L63i4WSLE6f51OZzGbvT2vVmeentp2nQzBSr8HZ9yAtTzjm-v1G9Dc3-0:1xgxqD:rU3mCJ-wy1zy0QHkRKRFjOcnWkn0pp2a2RLh14UG9zI','2999-01-01 00:00:00');
CREATE TABLE "games_dailyboard" ("day" date NOT NULL PRIMARY KEY, "layout" text NOT NULL, "start_row" smallint unsigned NOT NULL CHECK ("start_row" >= 0), "start_col" smallint unsigned NOT NULL CHECK ("start_col" >= 0));
CREATE TABLE "games_displayname" ("player" varchar(32) NOT NULL PRIMARY KEY, "name" varchar(30) NOT NULL, "hidden" bool NOT NULL, "changed" datetime NOT NULL);
CREATE TABLE "games_entry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "table_key" varchar(40) NOT NULL, "player" varchar(32) NOT NULL, "merit" bigint unsigned NOT NULL CHECK ("merit" >= 0), "score" integer unsigned NOT NULL CHECK ("score" >= 0), "ended" datetime NOT NULL, "sample" smallint unsigned NOT NULL CHECK ("sample" >= 0), "run_id" varchar(24) NOT NULL REFERENCES "games_run" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_entry" UNIQUE ("player", "table_key"));
INSERT INTO "games_entry" VALUES(1,'beginner/classic/2026-12-21','2dc61f3a76458a2a34bfd821829bb304',312,1416,'2026-12-25 05:27:44.138061',1,'45071ddafc04ee337300');
INSERT INTO "games_entry" VALUES(2,'beginner/classic/all','2dc61f3a76458a2a34bfd821829bb304',312,1416,'2026-12-25 05:27:44.138061',1,'45071ddafc04ee337300');
CREATE TABLE "games_movechunk" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "moves" text NOT NULL, "run_id" varchar(24) NOT NULL REFERENCES "games_run" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "games_movechunk" VALUES(1,'o4,4@0 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@23 u0,3@23 f0,3@35 u0,3@35 f0,3@35 ','18a71dddba3129ca08e9');
CREATE TABLE "games_run" ("id" varchar(24) NOT NULL PRIMARY KEY, "player" varchar(32) NOT NULL, "level" varchar(12) NOT NULL, "rows" smallint unsigned NOT NULL CHECK ("rows" >= 0), "cols" smallint unsigned NOT NULL CHECK ("cols" >= 0), "mine_count" smallint unsigned NOT NULL CHECK ("mine_count" >= 0), "no_guess" bool NOT NULL, "origin" varchar(10) NOT NULL, "day" date NULL, "assisted" bool NOT NULL, "hidden" bool NOT NULL, "outcome" varchar(7) NOT NULL, "score" integer unsigned NOT NULL CHECK ("score" >= 0), "uncovered" smallint unsigned NOT NULL CHECK ("uncovered" >= 0), "started" datetime NOT NULL, "ended" datetime NULL, "milliseconds" bigint unsigned NOT NULL CHECK ("milliseconds" >= 0), "clicks" integer unsigned NOT NULL CHECK ("clicks" >= 0), "bbbv" smallint unsigned NOT NULL CHECK ("bbbv" >= 0), "bbbv_done" smallint unsigned NOT NULL CHECK ("bbbv_done" >= 0), "layout" text NOT NULL, "moves" text NOT NULL);
INSERT INTO "games_run" VALUES('45071ddafc04ee337300','2dc61f3a76458a2a34bfd821829bb304','beginner',9,9,10,0,'fresh',NULL,0,0,'won',1416,71,'2026-12-25 05:27:43.823000','2026-12-25 05:27:44.138061',312,16,13,13,'EIAAARAAACBGEBA=','o4,4@0 o1,4@27 o2,5@50 o6,0@67 o7,1@86 o7,5@104 o0,5@121 o0,6@138 o0,7@154 o4,6@171 o5,6@194 o8,0@218 o8,1@243 o8,2@266 o8,5@290 o8,6@312');
INSERT INTO "games_run" VALUES('aa163408e0f783a74fb8','2dc61f3a76458a2a34bfd821829bb304','beginner',9,9,10,0,'fresh',NULL,0,0,'lost',610,61,'2026-12-25 05:27:44.193000','2026-12-25 05:27:44.297033',103,6,12,5,'IBBQAAABAFAAAwAB','o4,4@0 o0,0@22 o0,2@44 o0,3@61 o0,4@83 o0,5@103');
INSERT INTO "games_run" VALUES('18a71dddba3129ca08e9','2dc61f3a76458a2a34bfd821829bb304','beginner',9,9,10,0,'fresh',NULL,0,0,'playing',460,46,'2026-12-25 05:27:44.337000',NULL,0,64,0,0,'','');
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
CREATE INDEX "clearfield_usage_ends_e522608a" ON "clearfield_usage" ("ends");
CREATE INDEX "comments_reading_order" ON "comments_comment" ("thread_id", "root", "id", "listed") WHERE "listed";
CREATE INDEX "comments_by_status" ON "comments_comment" ("thread_id", "status", "id");
CREATE INDEX "comments_comment_root_de936a79" ON "comments_comment" ("root");
CREATE INDEX "comments_comment_visitor_7681a5d7" ON "comments_comment" ("visitor");
CREATE INDEX "comments_comment_receipt_4093f6d5" ON "comments_comment" ("receipt");
CREATE INDEX "comments_comment_parent_id_3e0802fb" ON "comments_comment" ("parent_id");
CREATE INDEX "comments_block_address_ff271573" ON "comments_block" ("address");
CREATE INDEX "comments_block_comment_id_6920e0a4" ON "comments_block" ("comment_id");
CREATE INDEX "comments_link_digest_7123613a" ON "comments_link" ("digest");
CREATE INDEX "comments_link_comment_id_21e1d974" ON "comments_link" ("comment_id");
CREATE INDEX "comments_notice_comment_id_7fa3c534" ON "comments_notice" ("comment_id");
CREATE INDEX "comments_report_visitor_8ca2731a" ON "comments_report" ("visitor");
CREATE INDEX "comments_report_comment_id_bbaf98e5" ON "comments_report" ("comment_id");
CREATE INDEX "devlog_arti_publish_1592b8_idx" ON "devlog_article" ("published_at");
CREATE INDEX "devlog_oldslug_article_id_7f38baea" ON "devlog_oldslug" ("article_id");
CREATE UNIQUE INDEX "one_daily_try" ON "games_run" ("player", "day") WHERE "origin" = 'daily';
CREATE INDEX "run_history" ON "games_run" ("player", "started" DESC);
CREATE INDEX "games_movechunk_run_id_0ddffac3" ON "games_movechunk" ("run_id");
CREATE INDEX "games_entry_run_id_fbac35b6" ON "games_entry" ("run_id");
CREATE INDEX "entry_order" ON "games_entry" ("table_key", "merit", "ended");
CREATE INDEX "entry_sample" ON "games_entry" ("table_key", "sample", "merit", "ended");
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',32);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',0);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',27);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',108);
INSERT INTO "sqlite_sequence" VALUES('auth_group',0);
INSERT INTO "sqlite_sequence" VALUES('auth_user',1);
INSERT INTO "sqlite_sequence" VALUES('axes_accessattempt',0);
INSERT INTO "sqlite_sequence" VALUES('axes_accesslog',0);
INSERT INTO "sqlite_sequence" VALUES('devlog_article',2);
INSERT INTO "sqlite_sequence" VALUES('devlog_image',1);
INSERT INTO "sqlite_sequence" VALUES('games_entry',4);
INSERT INTO "sqlite_sequence" VALUES('games_movechunk',1);
INSERT INTO "sqlite_sequence" VALUES('comments_comment',2);
COMMIT;
