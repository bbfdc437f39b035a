"""The copyright and licence notices that the data's owners require."""

MLB_TERMS = (
    "Stats API and Statcast data are copyright MLB Advanced Media, L.P. Its terms "
    "(gdx.mlb.com/components/copyright.txt) are quoted as allowing only individual, "
    "non-commercial, non-bulk use."
)

NOTICES = {
    "Retrosheet": (
        "The information used here was obtained free of charge from and is copyrighted by "
        'Retrosheet. Interested parties may contact Retrosheet at "www.retrosheet.org".'
    ),
    "MLB": MLB_TERMS,
    "Chadwick Bureau": (
        "Player ids and names are from the Chadwick register, under the Open Data Commons "
        "Attribution License 1.0."
    ),
}
