"""Test results as JUnit XML, which build servers show."""

from collections import defaultdict
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from clinrules.api.authoring.results_text import trace_lines
from clinrules.engine.authoring.testing import Results
from clinrules.engine.faults import printable


def junit_xml(results: Results) -> bytes:
    """A case that fails is a failure. A fault in a file is an error."""
    files = defaultdict(list)

    def add(file: str, name: str, line: int) -> Element:
        file = printable(file)
        case = Element("testcase", name=printable(name), classname=file, file=file, line=str(line))
        files[file].append(case)
        return case

    for run in results.runs:
        case = add(run.case.file, run.case.example.name, run.case.place.fault("").line)
        if run.failure:
            failure = SubElement(case, "failure", message=printable(run.failure.cause))
            failure.text = "\n".join(map(printable, trace_lines(run)))
    for fault in (fault for fault in results.faults if fault.severity == "error"):
        case = add(fault.file, f"line {fault.line}", fault.line)
        SubElement(case, "error", message=printable(fault.cause)).text = str(fault)

    root = Element("testsuites", name=results.pack.header.name)
    for file, cases in files.items():
        SubElement(root, "testsuite", name=file).extend(cases)
    for group in (root, *root):
        for count, tag in {"tests": "testcase", "failures": "failure", "errors": "error"}.items():
            group.set(count, str(len(group.findall(f".//{tag}"))))
    indent(root)
    xml: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return xml
