// The Practice mode: timing solves, drilling a case, finding both after a reload, and timers' files.
import { deepEqual, equal, ok } from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { gone, PHONE, placeOf, ready, useBrowser } from './browser.js';

const open = useBrowser();

const DESKTOP = { viewport: { width: 1280, height: 800 } };

// Each is only a least time, so a slow machine changes nothing. The timer is ready after 300 ms, and
// takes no keys for 250 ms after it stops.
const HOLD_MILLISECONDS = 400;
const SOLVE_MILLISECONDS = 200;

function keysOf(page) {
    return {
        choose: async text => page.mouse.click(...(await placeOf(page, text))),
        press: () => page.keyboard.down('Space'),
        release: () => page.keyboard.up('Space'),
    };
}

async function fingerOf(page) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
        session.send('Input.dispatchTouchEvent', { type, touchPoints });
    return {
        choose: async text => page.touchscreen.tap(...(await placeOf(page, text))),
        press: () => touch('touchStart', [{ x: 195, y: 330 }]),
        release: () => touch('touchEnd', []),
    };
}

async function timeSolve(page, hand, hint) {
    await placeOf(page, hint);
    await gone(page, 'Scrambling…');
    await hand.press();
    await placeOf(page, 'Ready');
    await page.waitForTimeout(HOLD_MILLISECONDS);
    await hand.release();
    await gone(page, 'Ready');
    await page.waitForTimeout(SOLVE_MILLISECONDS);
    await hand.press();
    await hand.release();
    await page.waitForTimeout(HOLD_MILLISECONDS);
}

/** Exports from the Times page, and gives the file's JSON. */
async function exported(page, hand) {
    await hand.choose('Export');
    await placeOf(page, 'Export for csTimer');
    const download = page.waitForEvent('download');
    await hand.choose('Export');
    return JSON.parse(await readFile(await (await download).path(), 'utf8'));
}

for (const [name, device, handOf, hint] of [
    ['keys', DESKTOP, keysOf, 'Hold Space, and release to start'],
    ['touch', PHONE, fingerOf, 'Hold here, and release to start'],
]) {
    test(`a solve and a drill by ${name} are there after a reload`, async t => {
        const page = await open(t, '/site/', device);
        const hand = await handOf(page);
        await ready(page);
        await hand.choose('Practice');
        await timeSolve(page, hand, hint);
        await hand.choose('Times');
        await placeOf(page, '1 solve');
        const { session1 } = await exported(page, hand);
        const [[[penalty, milliseconds], scramble]] = session1;
        equal(penalty, 0);
        ok(milliseconds >= SOLVE_MILLISECONDS - 10, `${milliseconds} ms`);
        ok(scramble.split(' ').length >= 10, scramble);

        await hand.choose('Trainer');
        await hand.choose('PLL');
        await hand.choose('Drill 21 cases');
        await timeSolve(page, hand, hint);
        await placeOf(page, '20 new');

        await page.reload();
        await ready(page);
        await hand.choose('Practice');
        await hand.choose('Trainer');
        await hand.choose('PLL');
        await placeOf(page, '20 new');
        await hand.choose('Times');
        await placeOf(page, '1 solve');
        deepEqual((await exported(page, hand)).session1, session1);
    });
}

test("a large csTimer file comes through the browser's picker, and back as a download", async t => {
    const session1 = Array.from({ length: 60000 }, (_, index) => [
        [0, 10000 + (index % 5000)],
        "D2 F2 U L2 B2 D' L2 B2 L2 U2 B2 R' D R2 F U B L R2 F' R'",
        '',
        1600000000 + index,
    ]);
    const buffer = Buffer.from(JSON.stringify({ session1 }));
    const page = await open(t, '/site/', DESKTOP);
    const hand = keysOf(page);
    const chosen = page.waitForEvent('filechooser');
    await ready(page);
    await hand.choose('Practice');
    await hand.choose('Times');
    await hand.choose('Import');
    await (await chosen).setFiles({ name: 'cstimer.txt', mimeType: 'text/plain', buffer });
    await placeOf(page, '3x3  ·  60000 solves');
    deepEqual((await exported(page, hand)).session1, session1);
});
