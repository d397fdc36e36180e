"""Joined modules do what Node makes of the same modules, or are refused."""

import re
import subprocess

import pytest

from maze.write.html import bundle
from maze.write.html.bundle import joined, joined_apart
from maze.write.html.constants import constants

MODULES = {
    "main.js": r"""// A remark with a ` in it.
import { Count, next as following } from "./lib/count.js";
import {
  texts,
} from "./lib/texts.js";

/**
 * Another `remark
 */
function show() {
  // gone
  console.log(JSON.stringify([texts, following(), following(), new Count().value])); // and a last `
}
show();
// no newline ends this""",
    "lib/count.js": 'import { texts } from "../lib/texts.js";\nlet n = texts.length;\n'
    "export function next() {\n  return n++;\n}\nexport class Count {\n  value = n;\n}\n",
    "lib/texts.js": r"""console.log("once");
export const texts = [
  `  // kept ${1 ? `a "${"`"}" b` : ""} $5 \``,
  "/** kept */",
  'it\'s `',
];
""",
}


def output(folder, name):
    return subprocess.run(["node", name], cwd=folder, capture_output=True, check=True).stdout


def test_the_script_does_what_the_modules_do(tmp_path):
    (tmp_path / "lib").mkdir()
    script = {"package.json": '{"type": "module"}', "joined.cjs": joined("main.js", MODULES.get)}
    for name, text in (MODULES | script).items():
        (tmp_path / name).write_text(text)
    assert b"  // kept" in output(tmp_path, "joined.cjs") == output(tmp_path, "main.js")
    assert "gone" not in script["joined.cjs"]


@pytest.mark.parametrize(
    "text",
    [
        "const a = `one\n  // two`;",
        "const a = `${b ? `one\n  two` : c}`;",
        'const a = "`" + `one\n  two` + "`";',
        "const a = `https://one\n  two`; // `",
        'const a = "one\\\n  two";',
        'import a from "./other.js";',
        'import * as a from "./other.js";',
        'import "./other.js";',
        'import { a } from "./main.js";',
        "export default 1;",
        "export let a = 1;",
        "export const a = 1, b = 2;",
        "export const { a } = b;",
        "export { a };",
        "const a = import.meta.url;",
    ],
)
def test_what_would_change_its_meaning_is_refused(text):
    with pytest.raises(ValueError, match=r"main\.js"):
        joined("main.js", {"main.js": text, "other.js": ""}.get)


def test_javascript_is_told_of_just_the_constants_that_python_writes():
    assert set(re.findall(r"\b([A-Z_]+):", bundle.source("constants.d.ts"))) == set(constants())


def test_a_late_import_shares_the_modules_that_were_loaded_first(tmp_path):
    modules = {
        "main.js": 'import { next } from "./count.js";\nasync function go() {\n  next();\n'
        '  const { again } = await import("./late.js");\n  console.log(again(), next());\n}\ngo();\n',
        "late.js": 'import { next } from "./count.js";\nexport const again = () => `late ${next()}`;\n',
        "count.js": "let n = 0;\nexport const next = () => ++n;\n",
    }
    script, later = joined_apart("main.js", modules.get)
    for name, text in ({"package.json": '{"type": "module"}', "joined.cjs": script} | later).items():
        (tmp_path / name).write_text(text)
    assert (output(tmp_path, "joined.cjs"), "late $" in script) == (b"late 2 3\n", False)
    with pytest.raises(ValueError, match="late"):
        joined("main.js", modules.get)
