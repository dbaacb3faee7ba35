// Serves build/web on the loopback address, and drives it in headless Chromium.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { delimiter, extname, join, normalize } from 'node:path';
import { after, before } from 'node:test';
import { fileURLToPath } from 'node:url';
import { deepEqual } from 'node:assert/strict';
import { chromium } from 'playwright-core';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const SITE = join(ROOT, 'build/web');
export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

// Only a test that fails waits so long. Playwright's own 30 seconds are too few on a busy machine.
const PATIENCE_MILLISECONDS = 120_000;

const TYPES = {
    '.html': 'text/html',
    '.js': 'text/javascript',
    '.wasm': 'application/wasm',
    '.svg': 'image/svg+xml',
    '.webmanifest': 'application/manifest+json',
};

const FLAGS = [
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--disable-quic',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** What the desktop's program prints, which is what the browser's must agree with. */
export function cubehex(...words) {
    return execFileSync(join(ROOT, 'build/cubehex'), words, {
        encoding: 'utf8',
        stdio: 'pipe',
    }).trim();
}

export function launch(flags = []) {
    const executablePath =
        process.env.CHROMIUM ??
        process.env.PATH.split(delimiter)
            .map(folder => join(folder, 'chromium'))
            .find(existsSync);
    return chromium.launch({ executablePath, args: [...FLAGS, ...flags] });
}

/** The site is in /site/, so that no path can depend on being at the top. `pages` adds others. */
export async function serve(pages = {}) {
    const server = createServer(async (request, response) => {
        const path = normalize(new URL(request.url, 'http://127.0.0.1').pathname).replace(
            /\/$/,
            '/index.html',
        );
        const body =
            pages[path] ?? (await readFile(path.replace(/^\/site|^/, SITE)).catch(() => null));
        response.writeHead(body === null ? 404 : 200, {
            'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
        });
        response.end(body ?? '');
    });
    await new Promise(resolve => server.listen(0, '127.0.0.1', resolve));
    return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

/**
 * Call it once in a file of tests. `open(test, path, options, prepare)` gives a page in a new
 * profile, and fails the test if the page throws.
 */
export function useBrowser(pages = {}) {
    let browser, site;
    before(async () => {
        [browser, site] = await Promise.all([launch(), serve(pages)]);
    });
    after(async () => {
        await browser.close();
        site.server.close();
    });
    return async (test, path, options = {}, prepare = () => {}) => {
        const context = await browser.newContext({
            baseURL: site.origin,
            viewport: { width: 1000, height: 640 },
            ...options,
        });
        context.setDefaultTimeout(PATIENCE_MILLISECONDS);
        const errors = [];
        context.on('weberror', failure => errors.push(failure.error().stack));
        test.after(async () => {
            await context.close();
            deepEqual(errors, []);
        });
        const page = await context.newPage();
        await prepare(page);
        await page.goto(path);
        return page;
    };
}

/** Takes an `open`. `start(test, query, options, prepare)` gives the program, once ready. */
export function useSite(open) {
    return async (test, query = '', ...rest) => {
        const page = await open(test, `/site/${query}`, ...rest);
        await ready(page);
        return page;
    };
}

export function ready(page) {
    return page.evaluate(() => document.querySelector('cubehex-player').ready);
}

export function position(page) {
    return page.evaluate(() => document.querySelector('cubehex-player').position);
}

/** Waits until a control with this text is at rest, and gives its [x, y], moved by so much. */
export async function placeOf(page, text, [right, down] = [0, 0]) {
    const place = await page.waitForFunction(async wanted => {
        const find = () => document.querySelector('cubehex-player').placeOf(wanted);
        for (let earlier = null; ; await new Promise(requestAnimationFrame)) {
            const now = find();
            if (now && `${now}` === `${earlier}`) {
                return now;
            }
            earlier = now;
        }
    }, text);
    const [x, y] = await place.jsonValue();
    return [x + right, y + down];
}

/** Waits until the page shows what `cubehex state` prints for these arguments. */
export async function shows(page, ...words) {
    const wanted = cubehex('state', ...words);
    await page
        .waitForFunction(
            text => document.querySelector('cubehex-player').position === text,
            wanted,
            { polling: 20 },
        )
        .catch(async () => deepEqual(await position(page), wanted));
}

/** Waits until there is no control with this text. */
export function gone(page, text) {
    return page.waitForFunction(
        wanted => !document.querySelector('cubehex-player').placeOf(wanted),
        text,
    );
}

/** Waits until the position is another than `from`. */
export function differs(page, from) {
    return page.waitForFunction(
        text => document.querySelector('cubehex-player').position !== text,
        from,
    );
}

export function frames(page, count = 3) {
    return page.evaluate(async wanted => {
        for (let frame = 0; frame < wanted; frame++) {
            await new Promise(requestAnimationFrame);
        }
    }, count);
}

export async function picture(page) {
    await frames(page);
    return page
        .locator('canvas')
        .first()
        .evaluate(canvas => canvas.toDataURL());
}

/** Sets them on the first player. Resolves to the error's message, if there is one. */
export function setAttributes(page, attributes) {
    return page
        .locator('cubehex-player')
        .first()
        .evaluate((element, values) => {
            Object.entries(values).forEach(([name, value]) => element.setAttribute(name, value));
            return element.ready.catch(error => error.message);
        }, attributes);
}

/** Waits until a file in the browser's storage has this part. */
export function awaitStored(page, name, part) {
    return page.waitForFunction(
        ([key, text]) => localStorage.getItem(key)?.includes(text),
        [`cubehex/${name}`, part],
    );
}
