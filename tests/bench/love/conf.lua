function love.conf(config) config.modules.audio = false end
