// Loads cubing.js from a folder outside this project, for the scripts that compare with it.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/**
 * @param {string} folder where the npm package `cubing` is installed
 * @param {string} name one of its modules, such as "./search"
 * @returns {Promise<any>}
 */
export function importModule(folder, name) {
    /** @type {{exports: Record<string, {import: string}>}} */
    const manifest = JSON.parse(readFileSync(resolve(folder, 'package.json'), 'utf8'));
    return import(pathToFileURL(resolve(folder, manifest.exports[name].import)).href);
}
