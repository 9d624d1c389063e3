"""Dates in words. Each month has its own text, as many languages decline it."""

from datetime import date

from blockbuddies.core.language import N_, NC_


def long_date(when: date) -> str:
    day, year = when.day, when.year
    return (
        N_("{day} January {year}", day=day, year=year),
        N_("{day} February {year}", day=day, year=year),
        N_("{day} March {year}", day=day, year=year),
        N_("{day} April {year}", day=day, year=year),
        N_("{day} May {year}", day=day, year=year),
        N_("{day} June {year}", day=day, year=year),
        N_("{day} July {year}", day=day, year=year),
        N_("{day} August {year}", day=day, year=year),
        N_("{day} September {year}", day=day, year=year),
        N_("{day} October {year}", day=day, year=year),
        N_("{day} November {year}", day=day, year=year),
        N_("{day} December {year}", day=day, year=year),
    )[when.month - 1]


def short_date(when: date) -> str:
    day, year = when.day, when.year
    return (
        NC_("short date", "{day} Jan {year}", day=day, year=year),
        NC_("short date", "{day} Feb {year}", day=day, year=year),
        NC_("short date", "{day} Mar {year}", day=day, year=year),
        NC_("short date", "{day} Apr {year}", day=day, year=year),
        NC_("short date", "{day} May {year}", day=day, year=year),
        NC_("short date", "{day} Jun {year}", day=day, year=year),
        NC_("short date", "{day} Jul {year}", day=day, year=year),
        NC_("short date", "{day} Aug {year}", day=day, year=year),
        NC_("short date", "{day} Sep {year}", day=day, year=year),
        NC_("short date", "{day} Oct {year}", day=day, year=year),
        NC_("short date", "{day} Nov {year}", day=day, year=year),
        NC_("short date", "{day} Dec {year}", day=day, year=year),
    )[when.month - 1]
