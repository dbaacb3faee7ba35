// The peer's side of bench_parse: cubing.js reads a file of moves and applies them to a puzzle.
//
//     node cubing_apply.mjs PACKAGE_FOLDER MOVES_FILE PUZZLE
//
// It prints the order of a 3x3's result, and for another puzzle the number of stickers that are off
// their face. Neither depends on how the pieces are numbered.
import { readFileSync } from 'node:fs';

import { importModule } from './cubing_package.mjs';
import { loadPuzzle } from './cubing_stickers.mjs';

/**
 * @param {string} folder where the npm package `cubing` is installed
 * @param {string} file
 * @returns {Promise<number>} how often the moves must be repeated to restore corners and edges
 */
async function orderOfMoves(folder, file) {
    const { cube3x3x3 } = await importModule(folder, './puzzles');
    const puzzle = await cube3x3x3.kpuzzle();
    const pattern = puzzle.defaultPattern().applyAlg(readFileSync(file, 'utf8'));
    const { CORNERS, EDGES } = pattern.patternData;
    return leastCommonMultiple(orderOfOrbit(CORNERS, 3), orderOfOrbit(EDGES, 2));
}

/**
 * @param {{pieces: number[], orientation: number[]}} orbit
 * @param {number} twists the ways in which a piece fits its slot
 * @returns {number}
 */
function orderOfOrbit({ pieces, orientation }, twists) {
    let order = 1;
    for (const start of pieces) {
        let [slot, twist, length] = [start, 0, 0];
        do {
            twist = (twist + orientation[slot]) % twists;
            slot = pieces[slot];
            length++;
        } while (slot !== start || twist !== 0);
        order = leastCommonMultiple(order, length);
    }
    return order;
}

/**
 * @param {number} a
 * @param {number} b
 * @returns {number}
 */
function leastCommonMultiple(a, b) {
    let multiple = a;
    while (multiple % b !== 0) {
        multiple += a;
    }
    return multiple;
}

/**
 * @param {string} folder
 * @param {string} file
 * @param {string} name of the puzzle
 * @returns {Promise<number>}
 */
async function misplacedStickers(folder, file, name) {
    const { puzzle, colors } = await loadPuzzle(folder, name);
    const home = colors(puzzle.defaultPattern());
    const after = colors(puzzle.defaultPattern().applyAlg(readFileSync(file, 'utf8')));
    return after.filter((color, sticker) => color !== home[sticker]).length;
}

const [folder, file, name] = process.argv.slice(2);
console.log(
    await (name === '3x3' ? orderOfMoves(folder, file) : misplacedStickers(folder, file, name)),
);
