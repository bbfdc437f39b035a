"""Retrosheet's ids for MLB's venues, so that a park's seasons add up across sources."""

from datastore.sources.statsapi.responses import Venue

_PARKS = {
    1: "ANA01", 2: "BAL12", 3: "BOS07", 4: "CHI12", 5: "CLE08", 7: "KAN06",
    10: "OAK01", 12: "STP01", 13: "ARL02", 14: "TOR02", 15: "PHO01", 16: "ATL02",
    17: "CHI11", 19: "DEN02", 22: "LOS03", 27: "PIT07", 31: "PIT08", 32: "MIL06",
    680: "SEA03", 2392: "HOU03", 2394: "DET05", 2395: "SFO03", 2397: "TOK01", 2523: "TAM02",
    2529: "SAC01", 2536: "DUN01", 2602: "CIN09", 2680: "SAN02", 2681: "PHI13", 2701: "MNT01",
    2735: "WIL02", 2756: "BUF05", 2889: "STL10", 3289: "NYC20", 3309: "WAS11", 3312: "MIN04",
    3313: "NYC21", 3949: "BIR01", 4169: "MIA02", 4705: "ATL03", 5150: "SEO01", 5325: "ARL03",
    5340: "MEX02", 5365: "OMA01", 5381: "LON01", 5445: "DYE01", 6130: "BST01",
}  # fmt: skip


def park_id(venue: Venue) -> str:
    return _PARKS.get(venue.id, f"MLB{venue.id}")
