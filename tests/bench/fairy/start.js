// start.js PACKAGE: Fairy-Stockfish on standard input, with variants.ini, which it can read only from its own memory.
const {readFileSync} = require("node:fs");
const {createInterface} = require("node:readline");

require(`${process.argv[2]}/stockfish.js`)().then(engine => {
    engine.FS.writeFile("/variants.ini", readFileSync(`${__dirname}/variants.ini`));
    engine.postMessage("setoption name VariantPath value /variants.ini");
    createInterface({input: process.stdin}).on("line", line => engine.postMessage(line));
});
