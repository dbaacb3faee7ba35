// Each tab of index.html on a phone, by touch. Places on a puzzle are for a 390x800 screen.
import { equal, notDeepEqual } from 'node:assert/strict';
import { test } from 'node:test';
import { cubehex, frames, PHONE, placeOf, shows, useBrowser, useSite } from './browser.js';

const start = useSite(useBrowser());

/** Each argument after the page is one finger's [x, y] at the start, and its [x, y] at the end. */
async function drag(page, ...fingers) {
    const STEPS = 6;
    const session = await page.context().newCDPSession(page);
    for (let step = 0; step <= STEPS; step++) {
        const touchPoints = fingers.map(([[x, y], [toX, toY]], id) => ({
            id,
            x: x + ((toX - x) * step) / STEPS,
            y: y + ((toY - y) * step) / STEPS,
        }));
        const type = step === 0 ? 'touchStart' : 'touchMove';
        await session.send('Input.dispatchTouchEvent', { type, touchPoints });
        await frames(page, 1);
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function tap(page, text) {
    await page.touchscreen.tap(...(await placeOf(page, text)));
}

async function savedMoves(page, puzzle) {
    const text = await page.evaluate(key => {
        dispatchEvent(new Event('pagehide'));
        return localStorage.getItem(key);
    }, `cubehex/state/${puzzle}.cubehex`);
    return JSON.parse(text).moves ?? '';
}

test('one finger turns a layer, the pad a face, and two fingers only zoom', async t => {
    const page = await start(t, '', PHONE);
    await drag(page, [
        [130, 260],
        [240, 290],
    ]);
    await shows(page, 'E');
    await tap(page, "U'");
    await shows(page, "E U'");
    const clip = { x: 0, y: 60, width: 390, height: 360 };
    const before = await page.screenshot({ clip });
    await drag(
        page,
        [
            [150, 260],
            [100, 260],
        ],
        [
            [230, 260],
            [280, 260],
        ],
    );
    notDeepEqual(await page.screenshot({ clip }), before);
    equal(await savedMoves(page, 'cube'), "E U'");
});

test("moves are typed with a phone's keyboard, which composes and deletes without keys", async t => {
    const page = await start(t, '', PHONE);
    await tap(page, 'Type moves');
    equal(await page.evaluate(() => document.activeElement.tagName), 'TEXTAREA');
    const session = await page.context().newCDPSession(page);
    for (const text of ['R', 'RF', 'RU']) {
        await session.send('Input.imeSetComposition', { text, selectionStart: 9, selectionEnd: 9 });
    }
    await page.keyboard.insertText('RU2');
    await page.evaluate(() => document.execCommand('delete'));
    await page.evaluate(() => document.execCommand('insertLineBreak'));
    await shows(page, 'R U');
    equal(await savedMoves(page, 'cube'), 'RU');
    equal(await page.evaluate(() => document.activeElement.tagName), 'CANVAS');
});

/** Waits until the autosaved game has so many moves, and gives them. */
async function awaitMoves(page, puzzle, count) {
    const moves = await page.waitForFunction(
        ([key, wanted]) => {
            dispatchEvent(new Event('pagehide'));
            const words = JSON.parse(localStorage.getItem(key) ?? '{}').moves?.split(' ') ?? [];
            return words.length === wanted && words;
        },
        [`cubehex/state/${puzzle}.cubehex`, count],
        { polling: 100 },
    );
    return moves.jsonValue();
}

test('a Trigon piece is put on a ring and placed, and the computer answers', async t => {
    const page = await start(t, '?puzzle=trigon', PHONE);
    await page.touchscreen.tap(195, 322);
    await tap(page, 'Place');
    await shows(page, '-p', 'trigon', ...(await awaitMoves(page, 'trigon', 4)));
});

test('a marble is dragged, and the computer answers', async t => {
    const page = await start(t, '?puzzle=checkers', PHONE);
    await drag(page, [
        [181, 494],
        [195, 468],
    ]);
    await shows(page, '-p', 'checkers', ...(await awaitMoves(page, 'checkers', 2)));
    await placeOf(page, 'Your turn');
});

test('a game is swiped to its result card, which starts the next', async t => {
    const DEGREES = { n: -90, ne: -30, se: 30, s: 90, sw: 150, nw: 210 };
    const game = ['-p', 'hex2048', '--mode', 'slide', '--rings', '1', '--seed', '3'];
    const moves = cubehex('play', ...game, '--level', '1', '--turns', '500').split(/\s+/);
    const page = await start(t, '?puzzle=hex2048&mode=slide&rings=1&seed=3', PHONE);
    for (const [index, move] of moves.entries()) {
        const angle = (DEGREES[move] * Math.PI) / 180;
        await drag(page, [
            [195, 330],
            [195 + 120 * Math.cos(angle), 330 + 120 * Math.sin(angle)],
        ]);
        await shows(page, ...game, ...moves.slice(0, index + 1));
    }
    const { scores } = JSON.parse(cubehex('state', '--json', ...game, ...moves));
    await placeOf(page, `${scores[0]} points`);
    await placeOf(page, 'Review');
    await tap(page, 'Play again');
    await placeOf(page, 'Merge equal tiles to make 2048');
    equal(await savedMoves(page, 'hex2048'), '');
});

test('the new-game dialog seats two people', async t => {
    const page = await start(t, '?puzzle=checkers', PHONE);
    await tap(page, 'New game');
    const [x] = await placeOf(page, 'Person');
    const [, y] = await placeOf(page, '3 Medium');
    await page.touchscreen.tap(x, y);
    await tap(page, 'Start');
    await placeOf(page, "Blue's turn");
});
