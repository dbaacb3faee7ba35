// The cube's Cases mode, whose tables the browser keeps in its storage.
import { equal } from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { awaitStored, frames, placeOf, ready, shows, useBrowser } from './browser.js';

const open = useBrowser();

const SUNE = "R U R' U R U2 R'";

// Where the controls are in this window.
const VIEWPORT = { width: 1280, height: 800 };
const FIRST_CASE = [925, 280];

async function click(page, place) {
    await page.mouse.click(...place);
    await frames(page, 1);
}

test('a table is opened from a file, remembered, and played over the game', async t => {
    const page = await open(t, '/site/?alg=F&at=1', { viewport: VIEWPORT });
    const chosen = page.waitForEvent('filechooser');
    await ready(page);
    await page.keyboard.press('Control+o');
    const buffer = Buffer.from(`name,alg\nSune,${SUNE}\n`);
    await (await chosen).setFiles({ name: 'mine.csv', mimeType: 'text/csv', buffer });
    await awaitStored(page, 'config/settings.json', 'mine.csv');
    equal(
        await page.evaluate(() => localStorage.getItem('cubehex/state/table-mine.csv')),
        `${buffer}`,
    );
    await page.keyboard.press('d');
    await page.reload();
    await ready(page);
    await page.keyboard.press('Control+3');
    await click(page, FIRST_CASE);
    await page.keyboard.press('Home');
    await shows(page, `(${SUNE})'`);
    await page.keyboard.press('Escape');
    await shows(page, 'F D');
});

test('a handout is downloaded, with a picture of each case', async t => {
    const page = await open(t, '/site/', { viewport: VIEWPORT });
    await ready(page);
    await page.keyboard.press('Control+3');
    await click(page, await placeOf(page, 'PLL'));
    await click(page, await placeOf(page, 'Handout'));
    await placeOf(page, 'Make a handout');
    const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.keyboard.press('Enter'),
    ]);
    equal(download.suggestedFilename(), 'PLL.html');
    const handout = await readFile(await download.path(), 'utf8');
    equal(handout.match(/src="data:image\/svg/g).length, 21);
});
