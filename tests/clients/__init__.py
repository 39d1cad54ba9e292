"""Tests of the public API, through clients and validators that are not Parlour's own."""
