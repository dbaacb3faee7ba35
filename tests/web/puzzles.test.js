// The twisty puzzles other than the cube, in the embedded player and in the whole program.
import { equal, match, ok } from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
    cubehex,
    differs,
    picture,
    position,
    ready,
    setAttributes,
    shows,
    SITE,
    useBrowser,
    useSite,
} from './browser.js';

const NAMES = ['pyraminx', 'skewb', 'megaminx', 'fto', 'master-pyraminx', 'kilominx'];
const open = useBrowser({
    '/player.html':
        '<!doctype html><script src="/site/cubehex-player.js"></script><cubehex-player></cubehex-player>',
});
const start = useSite(open);

test('a player draws and plays each of them', async t => {
    const page = await open(t, '/player.html');
    const pictures = new Set();
    for (const puzzle of NAMES) {
        await setAttributes(page, { puzzle, setup: "L'", alg: 'R U', at: '0', speed: '20' });
        equal(await position(page), cubehex('state', '-p', puzzle, "L'"));
        match(await page.locator('canvas').getAttribute('aria-label'), new RegExp(`^${puzzle},`));
        pictures.add(await picture(page));
        await page.locator('cubehex-player').evaluate(element => element.play());
        await shows(page, '-p', puzzle, "L' R U");
    }
    equal(pictures.size, NAMES.length);
});

test('a drag, a mask and each view change the picture of a megaminx', async t => {
    const page = await open(t, '/player.html');
    await setAttributes(page, { puzzle: 'megaminx', alg: "R U R' U R U2' R'", case: '' });
    const first = await picture(page);
    await page.mouse.move(160, 120);
    await page.mouse.down();
    await page.mouse.move(220, 140, { steps: 4 });
    await page.mouse.up();
    await page.waitForFunction(
        before =>
            document
                .querySelector('cubehex-player')
                .shadowRoot.querySelector('canvas')
                .toDataURL() !== before,
        first,
    );
    const pictures = new Set([first, await picture(page)]);
    for (const attributes of [{ mask: 'oll' }, { view: 'plan' }, { view: 'net' }]) {
        await setAttributes(page, attributes);
        pictures.add(await picture(page));
    }
    equal(pictures.size, 5);
    match(await setAttributes(page, { alg: 'R M' }), /column 3.*"M"/);
});

test('the page plays a skewb from its address, and keeps it', async t => {
    const page = await start(t, '?puzzle=skewb&alg=R+U%27');
    await shows(page, '-p', 'skewb', "R U'");
    await page.keyboard.press('l');
    await shows(page, '-p', 'skewb', "R U' L");
    await page.reload();
    await ready(page);
    equal(await position(page), cubehex('state', '-p', 'skewb', "R U' L"));
});

test('the page solves a pyraminx, and scrambles a megaminx', async t => {
    const pyraminx = await start(t, '?puzzle=pyraminx&setup=R+U+L+B+u');
    await pyraminx.keyboard.press('F6');
    await shows(pyraminx, '-p', 'pyraminx');
    const megaminx = await start(t, '?puzzle=megaminx');
    const solved = await position(megaminx);
    await megaminx.keyboard.press('F5');
    await differs(megaminx, solved);
});

test('a worker exports an octahedron with arrows', async t => {
    const viewport = { width: 640, height: 480 };
    const page = await start(t, '?puzzle=fto&alg=U&at=1&arrows=auto', { viewport });
    await page.keyboard.press('Control+e');
    await page.keyboard.type('fto.svg');
    const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.keyboard.press('Enter'),
    ]);
    const svg = await readFile(await download.path(), 'utf8');
    ok(svg.includes('<svg') && svg.split('<path').length > 27);
});

test("a handout plays each skewb case in its list's notation", async t => {
    const folder = mkdtempSync(join(tmpdir(), 'cubehex-'));
    t.after(() => rmSync(folder, { recursive: true }));
    const table = join(folder, 'skewb.txt');
    writeFileSync(table, "Short: R y R'\nSledge: R' F R F'\n");
    const path = cubehex('sheet', table, '--player', SITE, '-o', join(folder, 'out'));
    const page = await open(t, pathToFileURL(path).href);
    await page.getByLabel('Play Short').click();
    const wanted = ['-p', 'skewb', '--notation', 'sarah', '--case', "R y R'"];
    await shows(page, ...wanted, '--at', '3');
    equal(await page.locator('cubehex-player').getAttribute('notation'), 'sarah');
});
