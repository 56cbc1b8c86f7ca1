"""From a folder of YAML files, or their stored text, to a checked pack."""

from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path

from clinrules.engine.faults import MAX_FAULTS, Fault, PackError, did_you_mean
from clinrules.engine.loading.checks import find_faults
from clinrules.engine.loading.documents import Model, Salvage, read_document, salvage
from clinrules.engine.loading.draft import Draft
from clinrules.engine.loading.folders import built_in_packs, is_site, read_files
from clinrules.engine.loading.overlay import lay_over
from clinrules.engine.pack.pack import Pack
from clinrules.engine.pack.schema import Header, PackFile
from clinrules.engine.pack.site import BUILT_IN, SITE_FILE, Site, SiteFile

# Lets the rest of a pack be checked while its own header is at fault.
_NO_HEADER = Header.model_construct(
    name="", title="", notice="", outcome="", outcomes=(), steps=(), undecided="", bases={}
)
_DECLARATIONS = ("triage", "high_risk", "right_for", "coding", "compare_by", "messages")


def load_pack(folder: Path) -> Pack:
    return parse_pack(read_files(folder, "rules"))


def parse_pack(files: Mapping[str, str]) -> Pack:
    """Build a pack from its text alone. A site's files include those that it extends."""
    draft = draft_pack(files)
    if draft.faults:
        raise PackError(draft.faults)
    return draft.pack


def draft_pack(files: Mapping[str, str]) -> Draft:
    """Put together as much of a pack as can be read, with every fault that stops it running."""
    draft = Draft(Pack(dict(files), _NO_HEADER))
    own = {name for name in files if not name.startswith(BUILT_IN)} if is_site(files) else set()
    site_files = _read(draft, files, own, SiteFile)
    for salvaged in _read(draft, files, files.keys() - own, PackFile):
        if document := salvaged.document:
            if document.pack and draft.pack.header is _NO_HEADER:
                draft.pack.header = document.pack
            draft.add(document, salvaged.root)
    if draft.pack.header is _NO_HEADER:
        draft.faults += _headless(draft, site_files)
        if own:
            return draft
    if own:
        documents = [(each.document, each.root) for each in site_files if each.document]
        sites = (document.site for document, _ in documents if document.site)
        lay_over(draft, next(sites, Site(name="?", extends="unknown")), documents)
    draft.lost -= draft.places.keys() - draft.pack.tables.keys()
    found = islice(find_faults(draft.pack, draft.places), 5 * MAX_FAULTS)
    draft.faults += islice(filter(draft.is_new, found), MAX_FAULTS)
    draft.pack.header = _with_built_in_declarations(draft.pack.header)
    return draft


def _with_built_in_declarations(header: Header) -> Header:
    """A copy of a built-in pack that keeps its name and outcomes is still that scale."""
    folder = built_in_packs().get(header.name)
    if not folder or header.model_fields_set.intersection(_DECLARATIONS):
        return header
    text = (folder / "pack.yaml").read_text("utf-8")
    built_in = read_document("pack.yaml", text, PackFile)[0].pack or header
    if [each.value for each in header.outcomes] != [each.value for each in built_in.outcomes]:
        return header
    return header.model_copy(update={key: getattr(built_in, key) for key in _DECLARATIONS})


def _read(
    draft: Draft, files: Mapping[str, str], names: Iterable[str], model: type[Model]
) -> list[Salvage[Model]]:
    results = []
    for name in sorted(names):
        if len(draft.faults) >= MAX_FAULTS:
            raise PackError(draft.faults)
        results.append(salvaged := salvage(name, files[name], model))
        draft.faults += salvaged.faults
        draft.lost |= salvaged.lost
    return results


def _headless(draft: Draft, site_files: list[Salvage[SiteFile]]) -> list[Fault]:
    for salvaged in site_files:
        if salvaged.root.sheet.name == SITE_FILE and salvaged.document and salvaged.document.site:
            name, known = salvaged.document.site.extends, built_in_packs()
            hint = did_you_mean(name, known) or f"There are: {', '.join(known)}."
            place = salvaged.root.at("site", "extends")
            return [place.fault(f'"{name}" is not a built-in pack', "unknown-name", hint)]
    hint = 'To build on a built-in pack, start with "clinrules rules init".'
    headless = Fault("pack.yaml", 1, 'no file has the "pack" section', code="missing", hint=hint)
    return [] if draft.faults else [headless]
