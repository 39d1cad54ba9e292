-- Takes ARGV[1] microseconds out of a bucket that holds ARGV[2], or else returns how many it lacks.
-- The key holds the time at which the bucket is full again, and expires then.
local clock = redis.call('TIME')
local now = clock[1] * 1000000 + clock[2]
local full_at = tonumber(redis.call('GET', KEYS[1])) or now
local used = math.max(full_at - now, 0) + ARGV[1]
local excess = used - ARGV[2]
if excess > 0 then
  return excess
elseif used > 0 then
  redis.call('SET', KEYS[1], string.format('%.0f', now + used), 'PX', math.ceil(used / 1000))
else
  redis.call('DEL', KEYS[1])
end
return 0
