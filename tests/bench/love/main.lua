-- The fountain on LÖVE's particle system, which is 2D. It prints the nanoseconds a particle of an update and of a draw.
local function best_ns(system, work)
  local best = math.huge
  for _ = 1, 10 do
    local began = love.timer.getTime()
    for _ = 1, 4 do work() end
    best = math.min(best, (love.timer.getTime() - began) / 4 / system:getCount() * 1e9)
  end
  return best
end

function love.errorhandler() os.exit(1) end

function love.load()
  local system = love.graphics.newParticleSystem(love.graphics.newCanvas(1, 1), 110000)
  for setting, values in pairs {
    EmissionRate = { 50000 }, ParticleLifetime = { 1, 3 }, EmissionArea = { "uniform", 0.5, 0.5 },
    Direction = { math.pi / 2 }, Spread = { 0.6 }, Speed = { 5, 10 }, LinearAcceleration = { 0, -9.8 },
    LinearDamping = { 0.5 }, Sizes = { 0.05, 0.01 }, Rotation = { -3, 3 }, Spin = { 2 },
    Colors = { 1, 0.8, 0.2, 1, 1, 0.1, 0, 0 },
  } do
    system["set" .. setting](system, unpack(values))
  end
  local function tick() system:update(1 / 60) end
  for _ = 1, 200 do tick() end
  print(best_ns(system, tick), best_ns(system, function() love.graphics.draw(system, -100, -100) end))
  love.event.quit()
end
