// Checks links against the code of their sites: cubing.js for Twizzle, and alg.cubing.net's alg.js.
//
//     node cubing_links.mjs CUBEHEX PACKAGE_FOLDER [ALG_JS]
//
// It has cubehex write links of every size, kind of move and mask, and read links in each site's
// notation. The site's code turns a link into turns of single layers, and the cube that those make
// must be the one that cubehex shows. It prints the counts, and each failure.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

import { importModule } from './cubing_package.mjs';

/** @typedef {{face: string, first: number, last: number, amount: number}} Turn */
/** @typedef {{setup: string, moves: string, isCase: boolean, mask: string | null}} Parameters */
/**
 * @typedef {object} Site
 * @property {string} name as `--url` takes it
 * @property {number[]} sizes
 * @property {string[]} masks
 * @property {(size: number) => string[]} ownMoves what it reads, and cubehex does not write
 * @property {(link: string) => Parameters} parse
 * @property {(size: number, moves: string) => string} link
 * @property {(size: number, moves: string) => Promise<Turn[]>} turns throws if the site refuses
 */

const [program, packageFolder, algJs] = process.argv.slice(2);
/** @type {Record<string, string>} */
const OPPOSITE = { R: 'L', L: 'R', U: 'D', D: 'U', F: 'B', B: 'F' };
/** @type {Record<string, string>} */
const FOLLOWS = { M: 'L', E: 'D', S: 'F', X: 'R', Y: 'U', Z: 'F' };
const SHAPES = [
    '() R',
    '(R U)0 F0',
    '(R U) . x3',
    '(R U) x2',
    "[R, U]2'",
    'F: [R, U]',
    '{RUi}x3',
    "[r] U [d2']",
    'R . . U',
    "R2147483647 U101'",
    '[R /* a_b-c+d&e%27 */, U] # é\nF',
    '1. R ↑ U’',
    'x R U',
    'Rw U y',
];

/**
 * @param {...string} words
 * @returns {{out: string, err: string}}
 */
function cubehex(...words) {
    const { stdout, stderr } = spawnSync(program, words, { encoding: 'utf8' });
    return { out: stdout.trim(), err: stderr };
}

/**
 * @param {number} size
 * @param {Turn[]} turns
 * @returns {string} the same as turns of single layers, which every program reads alike
 */
function singleLayers(size, turns) {
    const moves = [];
    for (const { face, first, last, amount } of turns) {
        for (let layer = first; layer <= Math.min(last, size); layer++) {
            const isNear = 2 * layer <= size + 1;
            const depth = isNear ? layer : size + 1 - layer;
            const quarters = (((isNear ? amount : -amount) % 4) + 4) % 4;
            moves.push(`${depth > 1 ? depth : ''}${isNear ? face : OPPOSITE[face]}${quarters}`);
        }
    }
    return moves.join(' ');
}

/**
 * @param {number} size
 * @param {{family: string, amount: number, innerLayer?: number, outerLayer?: number}} move
 * @returns {Turn} a guess, which the caller has cubing.js confirm
 */
function guessTurn(size, { family, amount, innerLayer, outerLayer }) {
    const letter = family[0].toUpperCase();
    const face = FOLLOWS[letter] ?? letter;
    if (/^[xyz]$|v$/.test(family)) {
        return { face, first: 1, last: size, amount };
    }
    if (/^[MES]$/i.test(family)) {
        const first = family === letter ? (size + 1) / 2 : 2;
        return { face, first, last: size + 1 - first, amount };
    }
    const last = innerLayer ?? (family === letter ? 1 : 2);
    return { face, first: outerLayer ?? (family === letter ? last : 1), last, amount };
}

/** @returns {Promise<Site>} */
async function twizzle() {
    const { Alg } = await importModule(packageFolder, './alg');
    const { puzzles } = await importModule(packageFolder, './puzzles');
    return {
        name: 'twizzle',
        sizes: [2, 3, 4, 5, 6, 7, 40],
        masks: await puzzles['3x3x3'].stickerings(),
        ownMoves: () => [
            "Rv Lv2 Uv' Dv3 Fv Bv2' R",
            '(R U) x3',
            "[R, U]' Lv3' F",
            'R // a\u2028U\nF',
        ],
        parse(link) {
            const query = new URL(link).searchParams;
            return {
                setup: query.get('setup-alg') ?? '',
                moves: query.get('alg') ?? '',
                isCase: query.get('setup-anchor') === 'end',
                mask: query.get('stickering'),
            };
        },
        link: (size, alg) =>
            `https://alpha.twizzle.net/edit/?${new URLSearchParams({ puzzle: `${size}x${size}x${size}`, alg })}`,
        async turns(size, moves) {
            const puzzle = await puzzles[`${size}x${size}x${size}`].kpuzzle();
            const turns = [...new Alg(moves).experimentalExpand()]
                .filter(node => node.family)
                .map(move => guessTurn(size, move));
            const guessed = puzzle.algToTransformation(singleLayers(size, turns));
            if (!puzzle.algToTransformation(moves).isIdentical(guessed)) {
                throw new Error('cubing.js turns other layers');
            }
            return turns;
        },
    };
}

/**
 * @param {string} file
 * @returns {Site}
 */
function algCubing(file) {
    const { cube } = createRequire(import.meta.url)(resolve(file));
    /** @type {(text: string | null) => string} */
    const unescape = text =>
        (text ?? '')
            .replaceAll('-', "'")
            .replaceAll('&#45;', '-')
            .replaceAll('&#2b;', '+')
            .replaceAll('_', ' ')
            .replaceAll('&#95;', '_');
    return {
        name: 'algcubing',
        sizes: Array.from({ length: 16 }, (_, index) => index + 2),
        masks: 'full cross F2L LL OLL PLL CLS ELS L6E CMLL WV ZBLL void'.split(' '),
        ownMoves: size => [
            "M E2 S' R",
            'm U',
            '(R U)x2 F',
            '(R U) x3',
            "R'2U",
            `R'1-${size}u`,
            "RUR'",
        ],
        parse(link) {
            const query = new URL(link).searchParams;
            return {
                setup: unescape(query.get('setup')),
                moves: unescape(query.get('alg')),
                isCase: query.get('type') === 'alg',
                mask: query.get('stage'),
            };
        },
        link(size, moves) {
            const alg = moves.replaceAll('-', '&#45;').replaceAll("'", '-').replaceAll(' ', '_');
            return `https://alg.cubing.net/?${new URLSearchParams({ puzzle: `${size}x${size}x${size}`, alg })}`;
        },
        async turns(size, moves) {
            /** @type {{type: string}[]} */
            const nodes = cube.toMoves(cube.fromString(moves));
            return nodes
                .filter(node => node.type === 'move')
                .map(move => cube.canonicalizeMove(move, size))
                .map(({ base, startLayer, endLayer, amount }) => ({
                    face: base,
                    first: startLayer,
                    last: endLayer,
                    amount,
                }));
        },
    };
}

/**
 * @param {number} size
 * @returns {string[]} texts with every kind of move that cubehex has on this size
 */
function ourTexts(size) {
    const depths = [...new Set([1, 2, 3, Math.ceil(size / 2), size - 1, size])].filter(
        n => n <= size,
    );
    const moves = ['Rw', "r'", "x y2 z'", ...(size > 2 ? ["M E2 S'", "m e' s2"] : [])];
    for (const last of depths) {
        moves.push(`${last}R`, `${last}Fw'`, `${last}d2`);
        moves.push(...depths.filter(first => first <= last).map(first => `${first}-${last}Lw`));
    }
    return [...moves.map(move => `F ${move} U`), ...SHAPES];
}

/**
 * @param {Site} site
 * @param {number} size
 * @param {string} link
 * @param {string[]} game the arguments for which `cubehex state` must print the site's cube
 * @returns {Promise<void>} throws on a failure
 */
async function checkLink(site, size, link, game) {
    const { setup, moves, isCase, mask } = site.parse(link);
    if (mask !== null && !site.masks.includes(mask)) {
        throw new Error(`the site has no mask ${mask}`);
    }
    const played = await site.turns(size, moves);
    const undone = played.map(turn => ({ ...turn, amount: -turn.amount })).reverse();
    const turns = [...(await site.turns(size, setup)), ...(isCase ? undone : played)];
    const shown = cubehex('state', '-p', `${size}`, singleLayers(size, turns) || ' ').out;
    if (!shown || cubehex('state', ...game).out !== shown || cubehex('state', link).out !== shown) {
        throw new Error('the site shows another cube');
    }
}

/**
 * @param {Site} site
 * @returns {Promise<number>} the number of failures
 */
async function checkSite(site) {
    const counts = { written: 0, masksDeclined: 0, read: 0, failed: 0 };
    /** @type {(size: number, link: string, game: string[]) => Promise<void>} */
    const check = (size, link, game) =>
        checkLink(site, size, link, game).catch((/** @type {Error} */ error) => {
            counts.failed++;
            console.log(`${JSON.stringify(game)}: ${link}: ${`${error.message}`.split('\n')[0]}`);
        });
    for (const size of site.sizes) {
        for (const text of ourTexts(size)) {
            for (const start of [[], ['--setup', text, '--case']]) {
                const game = ['-p', `${size}`, ...start, text];
                await check(size, cubehex('alg', '--url', site.name, ...game).out, game);
                counts.written++;
            }
        }
        for (const link of site.ownMoves(size).map(moves => site.link(size, moves))) {
            await check(size, link, [link]);
            counts.read++;
        }
    }
    const masks = cubehex('render', '--mask', '?', '-o', 'none.svg').err.split('one of: ')[1];
    for (const mask of [...masks.split('\n')[0].split(' '), 'cross-x2']) {
        const game = [`visualcube.php?alg=R&stage=${mask}`];
        const { out, err } = cubehex('alg', '--url', site.name, ...game);
        await check(3, out, game);
        counts.written++;
        counts.masksDeclined += Number(err.includes('has no mask'));
        counts.failed += Number(site.parse(out).mask === null && !err.includes('has no mask'));
    }
    console.log(site.name, counts);
    return counts.failed;
}

for (const site of [await twizzle(), ...(algJs ? [algCubing(algJs)] : [])]) {
    if ((await checkSite(site)) > 0) {
        process.exitCode = 1;
    }
}
