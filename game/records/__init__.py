"""Games from other programs and for them: `.psq`, SGF, and moves that name no board."""
