from satsuma.app.cli import main

if __name__ == "__main__":  # a worker process imports this too
    main(prog_name="satsuma")
