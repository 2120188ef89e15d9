-- The same as bounce.j, for as many rounds as its argument says. It prints the turns, and its seconds of CPU.
place, speed, turns = {}, {}, 0

function Slide(bead)
  place[bead] = place[bead] + speed[bead] * 0.03125
  if place[bead] > 1000 or place[bead] < -1000 then
    speed[bead] = -speed[bead]
    turns = turns + 1
  end
  return place[bead]
end

for bead = 1, 8000 do place[bead], speed[bead] = 0.0, 99.0 + bead end
for _ = 1, tonumber(arg[1]) do
  for bead = 1, 8000 do Slide(bead) end
end
print(turns, os.clock())
