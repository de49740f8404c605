"""Running a server's fights: moderators, results, rewards and tournaments."""
