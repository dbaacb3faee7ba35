// The peer's side of bench_search: cubing.js solves the case of an algorithm with some faces.
//
//     node cubing_search.mjs PACKAGE_FOLDER "R U" ALGORITHM
//
// The last line that it prints has the processor seconds of the search, those of a search for one
// move, and the answer. Each search starts a worker of its own, which is most of the second figure.
import { importModule } from './cubing_package.mjs';

const [folder, faces, algorithm] = process.argv.slice(2);
const generatorMoves = faces.split(' ');
const { experimentalSolveTwsearch } = await importModule(folder, './search');
const { cube3x3x3 } = await importModule(folder, './puzzles');
const puzzle = await cube3x3x3.kpuzzle();

/**
 * @param {string} moves
 * @returns {Promise<{answer: string, seconds: number}>} the seconds are those of every thread
 */
async function solveCase(moves) {
    const pattern = puzzle.algToTransformation(moves).invert();
    const start = puzzle.defaultPattern().applyTransformation(pattern);
    const before = process.cpuUsage();
    const answer = await experimentalSolveTwsearch(puzzle, start, { generatorMoves });
    const { user, system } = process.cpuUsage(before);
    return { answer: answer.toString(), seconds: (user + system) * 1e-6 };
}

// What only the first search has to load is not counted.
await solveCase(generatorMoves[0]);
const overhead = await solveCase(generatorMoves[0]);
const { answer, seconds } = await solveCase(algorithm);
console.log(seconds, overhead.seconds, answer);
