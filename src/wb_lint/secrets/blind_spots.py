"""What a scan cannot see, even when it runs to its end."""

ALWAYS = (
    "A secret with no known shape, such as a bare password, is seen only if it was given as a private phrase.",
    "Names, e-mail addresses, host names and confidential prose are seen only if they were given as private phrases.",
    "Text that is encrypted, reworded, split between fields, or in an encoding that is not undone is not seen.",
)
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"\x1a\x45\xdf\xa3")


def unseen_in(head: bytes) -> list[str]:
    """For a file that starts with these bytes."""
    if head.startswith(b"%PDF"):
        return ["The compressed pages of this PDF were not read; only its raw bytes were searched."]
    if head.startswith(_PICTURES) or head[4:8] == b"ftyp":
        return ["What this picture or recording shows was not read; only its raw bytes were searched."]
    return []
