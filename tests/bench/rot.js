// node rot.js WORK WIDTH HEIGHT RUNS: the median CPU time of a rot.js generator, in ns a tile.
const ROT = require("rot-js");
const [work, width, height, runs] = process.argv.slice(2).map((word) => Number(word) || word);

const works = {
  eller: () => new ROT.Map.EllerMaze(width, height).create(() => {}),
  uniform: () => new ROT.Map.Uniform(width, height).create(() => {}),
  cellular: () => {
    const cave = new ROT.Map.Cellular(width, height).randomize(0.5);
    for (let round = 0; round < 4; round++) cave.create();
  },
};

// The clock is too coarse for one small map, so those are timed in batches.
const batch = Math.ceil(200000 / (width * height));
const times = [];
for (let run = 0; run < runs; run++) {
  ROT.RNG.setSeed(run + 1);
  const before = process.cpuUsage();
  for (let i = 0; i < batch; i++) works[work]();
  const { user, system } = process.cpuUsage(before);
  times.push(((user + system) * 1000) / (batch * width * height));
}
console.log(times.sort((a, b) => a - b)[runs >> 1], 0);
