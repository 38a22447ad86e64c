-- One visitor for each wrk thread. Arguments: role, milliseconds between requests, session keys.
-- Players see only what the server sends: they flag and uncover what one number proves, else guess.
-- With a pace, each request is due at a fixed time, and its wait counts from then, sent or not.
local ffi = require("ffi")
ffi.cdef("typedef struct { long s, ns; } moment; int clock_gettime(int, moment *);")
local moment = ffi.new("moment")
local function now()
  ffi.C.clock_gettime(1, moment)
  return tonumber(moment.s) * 1e3 + tonumber(moment.ns) / 1e6
end

local ARRIVAL = 4000 -- visitors come within this many milliseconds; waits count from a second later
local ROWS, COLS = 16, 30
local threads = {}
local role, pause, pending, token, game, rev, seq, board, plan
local cookies = {}
local shape = "" -- of the board on the page, which script sends with each request
moves, lost, games, failed = 0, 0, 0, 0
waits = {}
local due, from, counted

function setup(thread)
  table.insert(threads, thread)
  thread:set("number", #threads)
end

local function prepare(path, body)
  local jar = {}
  for name, value in pairs(cookies) do table.insert(jar, name .. "=" .. value) end
  local headers = { Cookie = table.concat(jar, "; ") }
  if not body then
    headers["Accept-Encoding"] = role == "reader" and "gzip" or nil
    pending = wrk.format("GET", path, headers)
    return
  end
  headers["HX-Request"] = "true"
  headers["Content-Type"] = "application/x-www-form-urlencoded"
  pending = wrk.format("POST", path, headers, "csrfmiddlewaretoken=" .. token .. "&" .. shape .. body)
end

local function think()
  local covered = {}
  for r = 0, ROWS - 1 do for c = 0, COLS - 1 do
    local state = board[r * COLS + c]
    if state == "covered" then table.insert(covered, r .. "," .. c) end
    local number = tonumber(state)
    if number and number > 0 then
      local near, flags = {}, 0
      for y = math.max(0, r - 1), math.min(ROWS - 1, r + 1) do
        for x = math.max(0, c - 1), math.min(COLS - 1, c + 1) do
          if board[y * COLS + x] == "covered" then table.insert(near, y * COLS + x) end
          if board[y * COLS + x] == "flagged" then flags = flags + 1 end
        end
      end
      local kind = flags == number and "o" or flags + #near == number and "f"
      if kind then for _, square in ipairs(near) do plan[square] = kind end end
    end
  end end
  return "o" .. covered[math.random(#covered)]
end

local function planned()
  for square, kind in pairs(plan) do
    plan[square] = nil
    if board[square] == "covered" then return kind .. math.floor(square / COLS) .. "," .. square % COLS end
  end
end

local function choose()
  local move = planned()
  if move then return move end
  local guess = think()
  return planned() or guess
end

local expected
local function play(body)
  if expected then
    moves = moves + 1
    if tonumber(body:match('name="rev" value="(%d+)"')) ~= expected then lost = lost + 1 end
  end
  local drawn = body:match('data%-shape="(%w+)"')
  if drawn then shape = "shape=" .. drawn .. "&" end
  game = body:match('id="game%-id" name="game" value="(%w+)"') or game
  rev = tonumber(body:match('name="rev" value="(%d+)"')) or rev
  for r, c, state in body:gmatch('value="(%d+),(%d+)"[^>]-data%-state="([^"]+)"') do
    board[r * COLS + c] = state
  end
  for ids, state in body:gmatch('data%-squares="([^"]+)" data%-state="([^"]+)"') do
    for r, c in ids:gmatch("s(%d+)%-(%d+)") do board[r * COLS + c] = state end
  end
  local helped = expected == nil
  expected = nil
  if not game or body:find('data-phase="won"', 1, true) or body:find('data-phase="lost"', 1, true) then
    games, plan = games + 1, {}
    return prepare("/play/new/", "level=expert" .. (role == "hinter" and "&no_guess=on" or ""))
  end
  if role == "hinter" and not helped then return prepare("/play/hint/", "game=" .. game) end
  expected, seq = rev + 1, seq + 1
  prepare("/play/move/", ("game=%s&rev=%d&tab=a&seq=%d&moves=%s"):format(game, rev, seq, choose()))
end

local PAGES = { "/", "/devlog/", "/tips/", "/scores/", "/comments/game:1/", "/devlog/feed/" }
local act = {
  player = play,
  hinter = play,
  reader = function() prepare(PAGES[math.random(#PAGES)]) end,
  floor = function() prepare("/") end,
  commenter = function(body)
    local form = body:match('name="token" value="([^"]+)"')
    if not form then return prepare("/comments/game:1/") end
    prepare("/comments/game:1/", ("token=%s&name=Load&body=Comment+%d"):format(form, math.random(1e9)))
  end,
}

function init(args)
  role, pause, seq, board, plan = args[1], tonumber(args[2]), 0, {}, {}
  math.randomseed(number)
  -- wrk keeps only one Set-Cookie of an answer, so each visitor arrives with its session.
  cookies.csrftoken, cookies.sessionid = ("c"):rep(32), args[2 + number]
  counted = now() + ARRIVAL + 1000
  prepare(role == "commenter" and "/comments/game:1/" or "/")
end

function delay()
  if pause == 0 then return 0 end
  -- Visitors keep no strict beat, or they would move in waves.
  if due then due = due + pause * (0.5 + math.random()) else due = now() + ARRIVAL * math.random() end
  return math.max(0, math.floor(due - now()))
end

function request()
  -- The timer counts whole milliseconds, and so may send a little early.
  from = due and math.min(due, now())
  return pending
end

function response(status, headers, body)
  if from and from > counted and (expected or role ~= "player") then table.insert(waits, now() - from) end
  if status ~= 200 then failed = failed + 1 end
  token = token or body:match('name="csrfmiddlewaretoken" value="(%w+)"')
  act[role](body)
end

function done(summary)
  local total, all = { moves = 0, lost = 0, games = 0, failed = 0 }, {}
  for _, thread in ipairs(threads) do
    for name in pairs(total) do total[name] = total[name] + thread:get(name) end
    for _, wait in ipairs(thread:get("waits")) do table.insert(all, wait) end
  end
  table.sort(all)
  local function share(part) return all[math.ceil(#all * part)] or -1 end
  local errors = summary.errors
  print(('{"requests":%d,"seconds":%f,"p50":%f,"p99":%f,"errors":%d,"moves":%d,"lost":%d,"games":%d}'):format(
    summary.requests, summary.duration / 1e6, share(0.5), share(0.99),
    errors.connect + errors.read + errors.write + errors.timeout + total.failed,
    total.moves, total.lost, total.games))
end
