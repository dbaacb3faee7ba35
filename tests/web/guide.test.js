// The guide on a phone, by touch.
import { ok } from 'node:assert/strict';
import { test } from 'node:test';
import { awaitStored, cubehex, PHONE, position, ready, shows, useBrowser } from './browser.js';

const open = useBrowser();

const SCRAMBLE = "R U R' U' F' U F D";
const NEXT = [270, 764]; // and Start, on a 390x800 screen
const PAUSE_MILLISECONDS = 250; // longer than a double tap

/** Taps Next until these moves are made. A check between stages takes a tap of its own. */
async function follow(page, moves) {
    const wanted = cubehex('state', `${SCRAMBLE} ${moves.join(' ')}`);
    for (let taps = 0; (await position(page)) !== wanted; taps++) {
        ok(taps < 2 * moves.length + 2);
        await page.touchscreen.tap(...NEXT);
        await page.waitForTimeout(PAUSE_MILLISECONDS);
    }
}

test('a lesson is written in a worker and followed to its end, across a reload', async t => {
    const lesson = cubehex('solve', '--method', 'beginner', SCRAMBLE);
    const moves = lesson.replace(/\/\/.*/g, '').match(/\S+/g);
    const page = await open(t, '/site/', PHONE);
    await ready(page);
    await page.keyboard.press('F7');
    await page.keyboard.type(`${cubehex('state', SCRAMBLE).toLowerCase()}\n`);
    await shows(page, SCRAMBLE);
    await page.keyboard.press('Enter');
    await awaitStored(page, 'state/cube.cubehex', 'White cross');
    await awaitStored(page, 'config/settings.json', 'guide');

    await page.touchscreen.tap(...NEXT);
    await page.keyboard.press('PageDown');
    await page.keyboard.press('PageDown');
    const firstSteps = lesson.split('\n').slice(0, 2).join('\n');
    await shows(page, '--setup', SCRAMBLE, firstSteps);
    await page.reload();
    await ready(page);
    await shows(page, '--setup', SCRAMBLE, firstSteps);
    await follow(page, moves);
});
