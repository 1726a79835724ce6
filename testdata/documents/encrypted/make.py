"""Remakes the PDFs beside it: one sentence under each kind of encryption. Needs pikepdf."""

from pathlib import Path

import pikepdf

KINDS = {
    "rc4-40": {"R": 2, "aes": False, "metadata": False},
    "rc4-128": {"R": 3, "aes": False, "metadata": False},
    "rc4-filter": {"R": 4, "aes": False, "metadata": False},
    "aes-128": {"R": 4},
    "aes-256": {"R": 6},
    "locked-aes-128": {"R": 4, "user": "secret"},
    "locked-aes-256": {"R": 6, "user": "secret"},
}

for name, settings in KINDS.items():
    pdf = pikepdf.new()
    page = pdf.add_blank_page()
    font = pikepdf.Dictionary(Subtype=pikepdf.Name.Type1, BaseFont=pikepdf.Name.Helvetica)
    page.Resources = pikepdf.Dictionary(Font=pikepdf.Dictionary(F=pdf.make_indirect(font)))
    page.Contents = pdf.make_stream(b"BT /F 12 Tf 72 700 Td (The clerk files the form.) Tj ET")
    pdf.save(
        Path(__file__).with_name(f"{name}.pdf"),
        encryption=pikepdf.Encryption(owner="owner", **settings),
        object_stream_mode=pikepdf.ObjectStreamMode.generate,
    )
