"""`rftg admin`: the operator's tools."""
