FROM python:3.12-slim
WORKDIR /src
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . && useradd --create-home rftg
USER rftg
WORKDIR /home/rftg
EXPOSE 8000
CMD ["rftg", "api", "--host", "0.0.0.0", "--port", "8000"]
