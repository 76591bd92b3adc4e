"""The tables of `physdiv agreement`."""

from typing import Any

from physdiv.reporting.table import Table, number, percent

_MOST_LABELS_SHOWN = 12


def agreement_tables(result: dict[str, Any], confusions: bool = True) -> list[Table]:
    def shown(values: dict[str, Any], name: str) -> str:
        return number(values[name], values[f"{name}_ci"])

    def reasons(*parts: dict[str, Any]) -> str:
        found = dict.fromkeys(
            value for part in parts for key, value in part.items() if key.endswith("_reason") and value
        )
        return "".join(f" Where a figure is missing, {reason}." for reason in found)

    pairs = result["pairs"]
    tables = [
        Table(
            "agreement",
            "Agreement between raters",
            ["A", "B", "Items", "Raw", "Cohen's kappa", "Linear weights"],
            [
                [
                    p["a"],
                    p["b"],
                    str(p["n"]),
                    percent(p["raw_agreement"], p["raw_agreement_ci"], 0),
                    shown(p, "cohen_kappa"),
                    shown(p, "cohen_kappa_linear"),
                ]
                for p in pairs
            ],
            "Over the items of all runs together. Brackets are 95% intervals, bootstrapped by scenario."
            + reasons(*pairs),
            naming_columns=2,
        ),
        Table(
            "agreement_overall",
            f"Agreement among {', '.join(result['raters'])}",
            ["Coefficient", "Items", "Value"],
            [
                ["Fleiss' kappa", str(result["fleiss_n"]), shown(result, "fleiss_kappa")],
                ["Krippendorff's alpha, nominal", str(result["n"]), shown(result, "krippendorff_alpha_nominal")],
                ["Krippendorff's alpha, ordinal", str(result["n"]), shown(result, "krippendorff_alpha_ordinal")],
            ],
            reasons(result).strip(),
        ),
    ]
    for position, pair in enumerate(pairs if confusions else [], start=1):
        if pair["n"] and len(pair["labels"]) <= _MOST_LABELS_SHOWN:
            rows = [
                [label, *map(str, counts), shown(pair["classes"][label], "f1")]
                for label, counts in zip(pair["labels"], pair["confusion"], strict=True)
            ]
            title = f"{pair['a']} (rows) against {pair['b']} (columns)"
            tables.append(Table(f"confusion_{position}", title, ["", *pair["labels"], "F1"], rows))
    return tables
