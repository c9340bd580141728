"""Receipts and tools' results, built from scratch."""

import hashlib
import json
import sys

from support import skill

RECEIPT = "evals/tidy.receipt.json"
REPORT = "evals/junit.xml"
BINDING = ["--candidate", "skills/tidy", "--taskset", "evals/tasks.txt", "--no-baseline", "first version"]
BINDING += ["--model", "none", "--host", "none", "--checker-version", "1.0"]
FIRST = ["receipt", *BINDING, "--evidence", REPORT]
AGAIN = ["receipt", "--out", RECEIPT]
CHILDREN = {"PASS": "", "FAIL": "<failure/>", "ERROR": "<error/>", "NOT_RUN": "<skipped/>"}


def sha(data):
    return hashlib.sha256(data if isinstance(data, bytes) else data.encode()).hexdigest()


def reference(repo, path):
    """With the digest worked out apart from the product."""
    top = repo.root / path
    if top.is_file():
        return {"path": path, "sha256": sha(top.read_bytes())}
    files = sorted(each.relative_to(top).as_posix() for each in top.rglob("*") if each.is_file())
    return {"path": path, "sha256": sha("".join(f"{sha((top / name).read_bytes())}  {name}\n" for name in files))}


def junit(*outcomes, **counts):
    words = {"failures": "FAIL", "errors": "ERROR", "skipped": "NOT_RUN"}
    counts = {"tests": len(outcomes), **{key: outcomes.count(word) for key, word in words.items()}, **counts}
    attributes = " ".join(f'{key}="{value}"' for key, value in counts.items())
    cases = (f'<testcase classname="t" name="c{n}">{CHILDREN[each]}</testcase>\n' for n, each in enumerate(outcomes))
    return f"<testsuite {attributes}>\n{''.join(cases)}</testsuite>\n"


def lay_out(repo, report=None):
    repo.write("skills/tidy/SKILL.md", skill())
    repo.write("evals/tasks.txt", "one task\n")
    repo.write(REPORT, report or junit("PASS"))
    return repo


def edit(repo):
    repo.write("skills/tidy/SKILL.md", repo.read("skills/tidy/SKILL.md") + "One more step.\n")


def receipt(repo, path=RECEIPT, **fields):
    data = {
        "schema": "wb-lint/eval-receipt/v1",
        "outcome": "PASS",
        "candidate": reference(repo, "skills/tidy"),
        "baseline": {"none": "first version"},
        "taskset": reference(repo, "evals/tasks.txt"),
        "environment": {"model": "model-1", "host": "host 1.0"},
        "checker": {"name": "grade", "version": "1.0.0", "exit_code": 0},
        "cases": [{"id": "c0", "outcome": "PASS"}],
        "evidence": [reference(repo, REPORT)],
        **fields,
    }
    repo.write(path, data)
    return data


def checker(content, code=0, path=REPORT, also=""):
    """The end of a `receipt` command line: a program that writes this evidence."""
    program = f"open({path!r}, 'w').write({content!r}); {also or 'pass'}; raise SystemExit({code})"
    return ["--", sys.executable, "-Ic", program]


def written(repo, path=RECEIPT):
    return json.loads(repo.read(path))


def found(repo, *arguments):
    """The eval pack's errors and warnings, without the pack's name."""
    return [rule.removeprefix("eval/") for rule in repo.loud("--select", "eval", "--allow-empty", *arguments)]


def messages(repo, *arguments):
    return " | ".join(each["message"] for each in repo.report("--select", "eval", *arguments)["findings"])


def not_run(repo, *arguments):
    return " | ".join(sorted({each["reason"] for each in repo.report("--select", "eval", *arguments)["not_run"]}))


def inspect_log(*values, total=None, dataset=None, status="success"):
    """A value of None is a sample that errored."""
    samples = [
        {"id": n, "epoch": 1, **({"error": "boom"} if value is None else {"scores": {"match": {"value": value}}})}
        for n, value in enumerate(values)
    ]
    return {
        "version": 2,
        "status": status,
        "eval": {"task": "tidy", "model": "model-1", "dataset": {"samples": dataset or len(values)}},
        "results": {"total_samples": total or len(values), "scores": [{"name": "match"}]},
        "samples": samples,
    }


def promptfoo(*components, tests=None, **case):
    """Each argument is one successful test's list of assertion results."""
    results = [
        {"testIdx": n, "success": True, "failureReason": 0, "gradingResult": {"componentResults": each}, **case}
        for n, each in enumerate(components)
    ]
    stats = {"successes": len(results), "failures": 0, "errors": 0}
    config = {"tests": [{}] * (tests or len(results))}
    return {"evalId": "e", "results": {"version": 3, "results": results, "stats": stats}, "config": config}


def plugin_eval(*graders, threshold=1, **fields):
    """Of `claude plugin eval`: one case with one run, in which each of the graders passed or not."""
    run = {"score": sum(graders) / len(graders), "graders": [{"passed": each} for each in graders], **fields}
    cases, totals = [{"name": "easy", "arms": {"with": [run]}}], {"casesPassed": int(run["score"] >= threshold)}
    return {"claudeVersion": "2.1.358", "suite": {"threshold": threshold}, "cases": cases, "aggregates": totals}


def benchmark(arms, declared=3, delta=None):
    """`arms` gives for each arm its runs, as (eval, run number, passed)."""
    runs = [
        {
            "eval_id": eval_id,
            "configuration": arm,
            "run_number": number,
            "result": {"pass_rate": float(passed), "passed": int(passed), "total": 1},
            "expectations": [{"text": "is sorted", "passed": passed}],
        }
        for arm, each in arms.items()
        for eval_id, number, passed in each
    ]
    summary = {"delta": {"pass_rate": delta}} if delta else {}
    return {"metadata": {"runs_per_configuration": declared}, "runs": runs, "run_summary": summary}


def compact(value):
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def journal(*payloads):
    """The entries of an ECC journal, chained."""
    entries, parent = [], "0" * 64
    for seq, payload in enumerate(payloads):
        entry = {"schema": "capsule-envelope/v1", "capsule_id": "c", "run_id": "r", "kind": "check.result"}
        entry |= {"seq": seq, "parent_hash": parent, "payload": {"task_id": f"t{seq}", **payload}}
        entries.append(entry | {"entry_hash": (parent := sha(compact(entry)))})
    return entries


def lines(entries):
    return "".join(compact(each) + "\n" for each in entries)


def capsule_receipt(entries, **fields):
    data = {"schema": "capsule-receipt/v1", "capsule_id": "c", "run_id": "r", "entry_count": len(entries)}
    data |= {"capsule_root": entries[-1]["entry_hash"], "journal_sha256": sha(lines(entries)), "signature": None}
    data |= {"gate_verdict": "PROMOTE", **fields}
    return data | {"receipt_hash": sha(compact(data))}
