// The stickers of cubing.js's other twisty puzzles, for the scripts that compare them with ours.
import { importModule } from './cubing_package.mjs';

/**
 * @param {string} folder where the npm package `cubing` is installed
 * @param {string} name of a puzzle there
 * @returns {Promise<{puzzle: any, colors: (pattern: any) => number[]}>} the KPuzzle, and a function
 *     that gives the face on which each sticker of a pattern began
 */
export async function loadPuzzle(folder, name) {
    const loader = (await importModule(folder, './puzzles')).puzzles[name];
    const puzzle = await loader.kpuzzle();
    /** @type {{orbit: string, ord: number, ori: number, face: number, isDup?: boolean}[]} */
    const all = (await loader.pg()).get3d().stickers;
    // Its kilominx has a megaminx's other pieces too, though they have no size.
    const shown = all.filter(one => !one.isDup && (name !== 'kilominx' || one.orbit === 'CORNERS'));
    const faces = new Map(all.map(one => [`${one.orbit} ${one.ord} ${one.ori}`, one.face]));
    const twists = new Map();
    for (const orbit of puzzle.definition.orbits) {
        twists.set(orbit.orbitName, orbit.numOrientations);
    }
    /** @param {any} pattern */
    const colors = pattern =>
        shown.map(({ orbit, ord, ori }) => {
            const { pieces, orientation } = pattern.patternData[orbit];
            const side = (ori + twists.get(orbit) - orientation[ord]) % twists.get(orbit);
            return faces.get(`${orbit} ${pieces[ord]} ${side}`) ?? -1;
        });
    return { puzzle, colors };
}
