"""Games from their creation to their end: the commit path, tables, plans, chat and waiting."""
